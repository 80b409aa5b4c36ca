<!-- @component The one tap that takes the profile out of Safari, or into the installed app. -->
<script lang="ts">
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Copy from "@lucide/svelte/icons/copy";
  import { t } from "../../i18n/index.ts";
  import TransferButton from "../../transfer/TransferButton.svelte";
  import { copyProfile, pasteProfile } from "./moving.ts";

  const { step, primary = false }: { step: "copy" | "paste"; primary?: boolean } = $props();
</script>

<TransferButton work={step === "copy" ? copyProfile : pasteProfile} {primary}>
  {#if step === "copy"}<Copy size={20} />{:else}<ClipboardPaste size={20} />{/if}
  {t(`install.${step}`)}
</TransferButton>
