<!-- @component One offer or reminder, with the button that acts on it. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { t } from "../../i18n/index.ts";
  import { install, wayToInstall } from "../../install/installation.svelte.ts";
  import { noteExport, type Offer } from "../../install/offers.ts";
  import Steps from "../../install/Steps.svelte";
  import { profile } from "../../profile/profile.svelte.ts";
  import { exportProfile } from "../../transfer/exporting.ts";
  import TransferButton from "../../transfer/TransferButton.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import MoveProfile from "./MoveProfile.svelte";

  const { offer, onclose }: { offer: Offer; onclose: () => void } = $props();

  function accept(): void {
    void install();
    onclose();
  }

  async function save(): Promise<string> {
    const count = await exportProfile();
    noteExport(count + profile.solvedPuzzles.length);
    return t("profile.exported", { count });
  }
</script>

{#snippet copy()}<MoveProfile step="copy" primary />{/snippet}

<Dialog title={t(`install.${offer}.title`)} {onclose}>
  <p>{t(`install.${offer}.text`)}</p>
  {#if offer === "install"}
    <button class="button primary" onclick={accept}>{t("install.now")}</button>
  {:else if offer === "arrival"}
    <MoveProfile step="paste" primary />
  {:else if offer === "safari" && wayToInstall() === "share"}
    <p>{t("install.safari.remedy")}</p>
    <Steps {copy} />
  {:else}
    <TransferButton work={save} primary><Download size={20} />{t("profile.export")}</TransferButton>
  {/if}
  <p class="hint">{t("install.later")}</p>
</Dialog>
