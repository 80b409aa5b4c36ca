<!-- @component Ways to bring a friend: a link, a code to scan, and perhaps one to read out. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import { t } from "../../i18n/index.ts";
  import Copyable from "../../ui/Copyable.svelte";
  import QrCode from "../../ui/QrCode.svelte";
  import { isLoopback, spellCode } from "../connection/address.ts";

  interface Props {
    link: string;
    code?: string;
    /** What the keys of its `title`, `about`, `qr`, `link` and `message` begin with. */
    words?: string;
  }

  const { link, code, words = "online.invite" }: Props = $props();

  let field: Copyable;

  async function share(): Promise<void> {
    await navigator.share({ text: t(`${words}.message`), url: link }).catch((error: Error) => {
      if (error.name !== "AbortError") return field.copy();
    });
  }
</script>

<section class="panel">
  <div class="codes">
    <div class="words">
      <h2>{t(`${words}.title`)}</h2>
      {#if code}<p class="code" data-testid="table-code">{spellCode(code)}</p>{/if}
      <p class="hint">{t(`${words}.about`)}</p>
    </div>
    <div class="qr"><QrCode text={link} label={t(`${words}.qr`)} /></div>
  </div>
  <Copyable label={t(`${words}.link`)} text={link} bind:this={field} />
  {#if "share" in navigator}
    <button class="button" onclick={share}><Share size={20} />{t("online.invite.share")}</button>
  {/if}
  {#if isLoopback(link)}<p class="hint">
      {t("online.invite.local")} <code>durak serve --host 0.0.0.0</code>
    </p>{/if}
</section>

<style>
  section {
    container-type: inline-size;
  }

  .codes {
    display: flex;
    gap: 12px;
    align-items: center;
  }

  .words {
    display: grid;
    flex: 1;
    gap: 6px;
  }

  h2 {
    font-size: 1.15rem;
  }

  .code {
    color: var(--brass);
    font: 700 clamp(1.25rem, 8cqi, 2.25rem) / 1.2 var(--font-display);
    letter-spacing: 0.03em;
    white-space: nowrap;
    user-select: all;
  }

  .qr {
    flex: 0 0 min(40cqi, 220px);
  }

  code {
    white-space: nowrap;
  }
</style>
