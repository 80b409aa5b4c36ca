<!-- @component The control of a setting that has a few fixed values. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import { OPTIONS, type OptionKey } from "../settings/schema.ts";
  import { settings, updateSettings } from "../settings/settings.svelte.ts";
  import Segmented from "../ui/Segmented.svelte";

  const { key, hint }: { key: OptionKey; hint?: string } = $props();
</script>

<Segmented
  label={t(`settings.${key}`)}
  options={OPTIONS[key].map((value) => ({ value, label: t(`settings.${key}.${value}`) }))}
  value={settings[key]}
  onchange={(value) => updateSettings({ [key]: value })}
  {hint}
/>
