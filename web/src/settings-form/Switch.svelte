<!-- @component The control of a setting that is on or off. `sample` shows it off once it is on. -->
<script lang="ts">
  import { hasMessage, t } from "../i18n/index.ts";
  import type { SwitchKey } from "../settings/schema.ts";
  import { settings, updateSettings } from "../settings/settings.svelte.ts";
  import Toggle from "../ui/Toggle.svelte";

  interface Props {
    key: SwitchKey;
    hint?: string;
    sample?: () => void;
  }

  const { key, hint = `settings.${key}.hint`, sample }: Props = $props();

  function onchange(checked: boolean): void {
    updateSettings({ [key]: checked });
    if (checked) sample?.();
  }
</script>

<Toggle
  label={t(`settings.${key}`)}
  hint={hasMessage(hint) ? t(hint) : undefined}
  checked={settings[key]}
  {onchange}
/>
