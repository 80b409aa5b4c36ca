<!-- @component The choice of a language, each under its own name. -->
<script lang="ts">
  import { inLanguage, LANGUAGES, t } from "../i18n/index.ts";
  import { settings, updateSettings } from "../settings/settings.svelte.ts";
  import Segmented from "../ui/Segmented.svelte";

  const languages = LANGUAGES.map((value) => ({
    value,
    label: inLanguage(value, "language.name"),
  }));
</script>

<Segmented
  label={t("settings.language")}
  options={[{ value: "auto", label: t("settings.language.auto") }, ...languages]}
  value={LANGUAGES.includes(settings.language) ? settings.language : "auto"}
  onchange={(language) => updateSettings({ language })}
/>
