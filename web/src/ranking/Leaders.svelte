<!-- @component The first three of a leaderboard. -->
<script lang="ts">
  import type { LeaderboardRow } from "../game/boundary.ts";
  import Podium from "../online/common/Podium.svelte";
  import Rating from "./Rating.svelte";
  import { playerOf, recordOf } from "./rows.ts";

  const { rows, me }: { rows: LeaderboardRow[]; me: string | undefined } = $props();
</script>

<Podium
  places={rows.map((row) => ({
    row,
    ...playerOf(row),
    title: recordOf(row),
    own: me !== undefined && row.player?.id === me,
  }))}
>
  {#snippet figure(row)}<Rating rating={row.rating} provisional={row.provisional} />{/snippet}
</Podium>
