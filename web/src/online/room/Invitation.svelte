<!-- @component Three ways to bring a friend: a link, a code to read out, and one to scan. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import { t } from "../../i18n/index.ts";
  import Copyable from "../../ui/Copyable.svelte";
  import QrCode from "../../ui/QrCode.svelte";
  import { isLoopback, spellCode } from "../connection/address.ts";
  import { server } from "../connection/server.svelte.ts";

  const { code }: { code: string } = $props();

  let field: Copyable;
  const link = $derived(server.linkTo(code));

  async function share(): Promise<void> {
    await navigator.share({ text: t("online.invite.message"), url: link }).catch((error: Error) => {
      if (error.name !== "AbortError") return field.copy();
    });
  }
</script>

<section class="panel">
  <div class="codes">
    <div class="words">
      <h2>{t("online.invite.title")}</h2>
      <p class="code" data-testid="table-code">{spellCode(code)}</p>
      <p class="hint">{t("online.invite.about")}</p>
    </div>
    <div class="qr"><QrCode text={link} label={t("online.invite.qr")} /></div>
  </div>
  <Copyable label={t("online.invite.link")} text={link} bind:this={field} />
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
