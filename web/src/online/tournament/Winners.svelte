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
    {#snippet figure({ points })}
      <span>
        <b>{pointsText(points)}</b> <small>{t("tournament.points", { count: points })}</small>
      </span>
    {/snippet}
  </Podium>
{/if}

<style>
  small {
    color: var(--ink-soft);
    font-size: 0.6875rem;
  }

  span {
    white-space: nowrap;
  }
</style>
