<!-- @component Opens the share sheet, which is loaded only then. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import { t } from "../i18n/index.ts";
  import { notify } from "../ui/notices.svelte.ts";
  import type { default as ShareSheet, Subject } from "./ShareSheet.svelte";

  const { subject }: { subject: Subject } = $props();

  let Sheet = $state.raw<typeof ShareSheet>();

  async function open(): Promise<void> {
    try {
      Sheet = (await import("./ShareSheet.svelte")).default;
    } catch {
      notify({ key: "app.screenFailed" });
    }
  }
</script>

<button class="button icon" aria-label={t("share.open")} title={t("share.open")} onclick={open}>
  <Share size={20} />
</button>
{#if Sheet}<Sheet {subject} onclose={() => (Sheet = undefined)} />{/if}
