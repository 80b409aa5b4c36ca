<!-- @component What the character in a seat has just remarked. Nobody says a line twice in a game. -->
<script lang="ts" module>
  /** It outlives the table, which a game on one device draws anew for each person. */
  const said: string[] = [];
</script>

<script lang="ts">
  import type { Seat } from "../game/boundary.ts";
  import { hasMessage, t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import type { Stage } from "../table/stage/stage.svelte.ts";

  const READING_TIME_MS = 3000;

  const { stage, seat }: { stage: Stage; seat: Seat } = $props();

  let saying = $state<string | null>(null);

  $effect(() => {
    if (stage.remark?.seat !== seat) return;
    const key = `remarks.${stage.current?.players[seat]?.avatar}.${stage.remark.line}`;
    const line = `${stage.current?.game} ${key}`;
    // A later server may know more lines.
    if (said.includes(line) || !hasMessage(key)) return;
    said.push(line);
    saying = key;
    setTimeout(() => saying === key && (saying = null), READING_TIME_MS);
  });
</script>

{#if saying && settings.remarks}<span data-testid="remark">{t(saying)}</span>{/if}
