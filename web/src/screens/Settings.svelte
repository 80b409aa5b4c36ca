<script lang="ts">
  import Info from "@lucide/svelte/icons/info";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import FeedbackLink from "../feedback/FeedbackLink.svelte";
  import { t } from "../i18n/index.ts";
  import InstallPanel from "../install/InstallPanel.svelte";
  import { noteExport, noteImport } from "../install/offers.ts";
  import Choice from "../settings-form/Choice.svelte";
  import Decks from "../settings-form/Decks.svelte";
  import Designs from "../settings-form/Designs.svelte";
  import LanguageChoice from "../settings-form/LanguageChoice.svelte";
  import PlayerPanel from "../settings-form/PlayerPanel.svelte";
  import Preview from "../settings-form/Preview.svelte";
  import SoundPanel from "../settings-form/SoundPanel.svelte";
  import Switch from "../settings-form/Switch.svelte";
  import TablePanel from "../settings-form/TablePanel.svelte";
  import { resetSettings, settings } from "../settings/settings.svelte.ts";
  import { animations } from "../table/stage/pace.ts";
  import ProfileTransfer from "../transfer/ProfileTransfer.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Screen from "../ui/Screen.svelte";
  import MoveProfile from "./parts/MoveProfile.svelte";

  let resetting = $state(false);
  const overruled = $derived(animations() !== settings.animations);

  function reset(): void {
    resetSettings();
    resetting = false;
  }
</script>

<Screen title={t("settings.title")} wide>
  <div class="settings">
    <div class="preview"><Preview /></div>
    <div class="controls">
      <div class="panel"><LanguageChoice /></div>
      <TablePanel />
      <section class="panel">
        <h2>{t("settings.deck")}</h2>
        <Decks />
        <Choice key="face" />
        <Choice key="indices" />
        <Designs kind="back" label={t("settings.back")} />
      </section>
      <section class="panel">
        <h2>{t("settings.hand")}</h2>
        <Choice key="sort" />
        <Choice key="direction" />
        <Choice key="trumps" />
      </section>
      <section class="panel">
        <h2>{t("settings.play")}</h2>
        <Choice key="speed" />
        <Choice key="animations" hint={overruled ? t("settings.animations.system") : undefined} />
        <Switch key="highlight" />
        <Switch key="autoMove" />
        <Switch key="undo" />
        <Switch key="counting" />
        <Switch key="remarks" />
        <Switch key="leftHanded" />
      </section>
      <SoundPanel />
      <PlayerPanel />
      <InstallPanel>
        {#snippet copy()}<MoveProfile step="copy" />{/snippet}
        {#snippet paste()}<MoveProfile step="paste" />{/snippet}
      </InstallPanel>
      <ProfileTransfer onexport={noteExport} onimport={noteImport} />
      <FeedbackLink />
      <a class="button" href="#/about"><Info size={20} />{t("about.title")}</a>
      <button class="button" onclick={() => (resetting = true)}>
        <RotateCcw size={20} />
        {t("settings.reset")}
      </button>
    </div>
  </div>
</Screen>

{#if resetting}
  <Confirm
    title={t("settings.reset.question")}
    text={t("settings.reset.text")}
    action={t("settings.reset.confirm")}
    onconfirm={reset}
    oncancel={() => (resetting = false)}
  />
{/if}

<style>
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    isolation: isolate;
  }

  .preview {
    padding-bottom: 10px;
  }

  @media (max-width: 719px) and (min-height: 560px) {
    .preview {
      position: sticky;
      z-index: 1;
      top: 0;
      margin: -6px -12px 0;
      padding: max(6px, env(safe-area-inset-top)) max(12px, 50% - 210px) 10px;
      background: var(--ground);
    }

    /* A control that takes the focus must not stop under the preview. */
    .controls :global(:is(input, button)) {
      scroll-margin-top: 260px;
    }
  }

  @media (min-width: 720px) {
    .settings {
      display: grid;
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
      gap: 20px;
      align-items: start;
    }

    .preview {
      position: sticky;
      top: 16px;
    }
  }
</style>
