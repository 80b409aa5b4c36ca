<!-- @component A choice among the server's bots. -->
<script lang="ts">
  import { hasMessage, t } from "../../i18n/index.ts";
  import Segmented from "../../ui/Segmented.svelte";
  import { levelName } from "../common/words.ts";
  import { connection } from "../connection/connection.svelte.ts";

  const { level, onchange }: { level: string; onchange: (level: string) => void } = $props();
</script>

<Segmented
  label={t("online.botLevel")}
  options={connection.levels.map((value) => ({ value, label: levelName(value) }))}
  value={level}
  hint={hasMessage(`levels.${level}.about`) ? t(`levels.${level}.about`) : undefined}
  {onchange}
/>
