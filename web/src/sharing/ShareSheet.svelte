<!-- @component A game, a position or a puzzle as a link: to copy, to send or to scan. -->
<script lang="ts" module>
  /** A position is the text of `View.to_text`, and a puzzle its id. */
  export type Subject = { record: object } | { position: string } | { puzzle: string };
</script>

<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import { untrack, type Snippet } from "svelte";
  import type { GameLinks } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { explain } from "../profile/files.ts";
  import Loading from "../python/Loading.svelte";
  import { python } from "../python/python.svelte.ts";
  import Copyable from "../ui/Copyable.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import QrCode from "../ui/QrCode.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import { reachOf, siteAddress } from "./address.ts";

  interface Props {
    subject: Subject;
    onclose: () => void;
    /** Other ways to take it away, under the link. */
    children?: Snippet;
  }

  const { subject, onclose, children }: Props = $props();

  /** A denser code than this is too fine for a camera to read from a phone's screen. */
  const LONGEST_QR = 850;
  const site = siteAddress();
  const reach = reachOf(site);
  const shared = untrack(() => subject);
  const kind = "record" in shared ? "game" : "position" in shared ? "position" : "puzzle";

  let asDeal = $state(false);
  let withNames = $state(false);
  let field = $state<Copyable>();
  const sent = $derived(asDeal ? "deal" : kind);

  async function make(): Promise<GameLinks> {
    if ("record" in shared) return python.call("links.of_game", shared);
    const link = await ("position" in shared
      ? python.call("links.of_position", { text: shared.position })
      : python.call("links.of_puzzle", shared));
    return { nameless: { link, deal: null }, named: null };
  }

  async function send(url: string): Promise<void> {
    await navigator.share({ text: t(`share.${sent}.message`), url }).catch((error: Error) => {
      if (error.name !== "AbortError") return field?.copy();
    });
  }
</script>

<Dialog title={t(`share.${kind}.title`)} {onclose}>
  {#await make()}
    <Loading />
  {:then { nameless, named }}
    {const { link, deal } = $derived((withNames && named) || nameless)}
    {const url = $derived(site + ((asDeal && deal) || link))}
    {#if deal}
      <Segmented
        label={t("share.what")}
        options={[
          { value: "game", label: t("share.game") },
          { value: "deal", label: t("share.deal") },
        ]}
        value={sent}
        onchange={(value) => (asDeal = value === "deal")}
      />
    {/if}
    <p class="hint">{t(`share.${sent}.about`)}</p>
    {#if named}
      <Toggle label={t("share.names")} checked={withNames} onchange={(on) => (withNames = on)} />
    {/if}
    <Copyable label={t("share.link")} text={url} bind:this={field} />
    {#if "share" in navigator}
      <button class="button primary" onclick={() => send(url)}>
        <Share size={20} />{t("share.send")}
      </button>
    {/if}
    {#if url.length <= LONGEST_QR}
      <div class="qr"><QrCode text={url} label={t("share.qr")} /></div>
    {:else}
      <p class="hint">{t("share.noQr")}</p>
    {/if}
    {#if reach !== "everyone"}
      <p class="hint" data-testid="share-reach">{t(`share.reach.${reach}`)} {t("share.reach")}</p>
    {/if}
  {:catch error}
    <p role="alert">{explain(error, "share.damaged")}</p>
  {/await}
  {@render children?.()}
</Dialog>

<style>
  .qr {
    justify-self: center;
    width: min(100%, 260px, 50dvh);
  }
</style>
