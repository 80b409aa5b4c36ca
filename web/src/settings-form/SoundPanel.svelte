<script lang="ts">
  import { playSound, vibrate } from "../art/sound.ts";
  import { t } from "../i18n/index.ts";
  import { settings, updateSettings } from "../settings/settings.svelte.ts";
  import Switch from "./Switch.svelte";
</script>

<section class="panel">
  <h2>{t("settings.feedback")}</h2>
  <Switch key="sound" sample={() => playSound("deal")} />
  <label>
    {t("settings.volume")}
    <input
      type="range"
      max="100"
      step="5"
      value={Math.round(settings.volume * 100)}
      disabled={!settings.sound}
      oninput={(event) => updateSettings({ volume: event.currentTarget.valueAsNumber / 100 })}
      onchange={() => playSound("beat")}
    />
  </label>
  <Switch
    key="vibration"
    hint={"vibrate" in navigator ? undefined : "settings.vibration.unsupported"}
    sample={() => vibrate("win")}
  />
</section>

<style>
  label {
    display: flex;
    gap: 20px;
    align-items: center;
    font-weight: 600;
  }

  input {
    flex: 1;
    min-width: 0;
    height: 44px;
    margin: 0;
    accent-color: var(--brass);
  }
</style>
