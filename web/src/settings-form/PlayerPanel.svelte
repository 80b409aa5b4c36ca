<script lang="ts">
  import { t } from "../i18n/index.ts";
  import { cutToLength } from "../settings/name.ts";
  import { settings, updateSettings } from "../settings/settings.svelte.ts";
  import Designs from "./Designs.svelte";

  // `maxlength` would count UTF-16 units, of which one emoji may have fifteen.
  function rename(field: HTMLInputElement): void {
    const name = cutToLength(field.value);
    if (name !== field.value) field.value = name;
    updateSettings({ name });
  }
</script>

<section class="panel">
  <h2>{t("settings.you")}</h2>
  <label>
    <b>{t("settings.name")}</b>
    <input
      class="field"
      autocomplete="nickname"
      spellcheck="false"
      placeholder={t("avatars.player")}
      value={settings.name}
      oninput={(event) => rename(event.currentTarget)}
    />
  </label>
  <Designs kind="avatar" label={t("settings.avatar")} />
</section>

<style>
  label {
    display: grid;
    gap: 6px;
  }

  b {
    font-weight: 600;
  }

  ::placeholder {
    color: var(--ink-soft);
  }
</style>
