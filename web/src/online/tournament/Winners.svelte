<!-- @component A finished tournament's podium. -->
<script lang="ts">
  import type { TournamentPage } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Podium from "../common/Podium.svelte";
  import { playerOf, pointsText } from "./words.ts";

  const { page }: { page: TournamentPage } = $props();

  const rows = $derived(
    page.standings
      .slice(0, 3)
      .filter((row) => (row.games || row.points) && row.state !== "removed"),
  );
</script>

{#if page.phase === "finished" && rows.length > 0}
  <Podium
    places={rows.map((row) => ({
      row,
      who: playerOf(row),
      href: row.player ? `#/player/${row.player.id}` : undefined,
      own: row.place === page.me?.place,
    }))}
  >
    {#snippet figure(row)}<b>
        {t("tournament.points", { count: row.points, shown: pointsText(row.points) })}
      </b>{/snippet}
  </Podium>
{/if}
