<!-- @component A leaderboard, from its top or around the player, whose own row stays in view. -->
<script lang="ts">
  import ArrowUpToLine from "@lucide/svelte/icons/arrow-up-to-line";
  import LocateFixed from "@lucide/svelte/icons/locate-fixed";
  import { untrack } from "svelte";
  import { t } from "../i18n/index.ts";
  import { askApi } from "../online/connection/account.ts";
  import { attempt } from "../online/connection/refused.ts";
  import { keptForBack } from "../ui/returning.svelte.ts";
  import LeaderboardRow from "./LeaderboardRow.svelte";
  import Leaders from "./Leaders.svelte";
  import { Query } from "./query.svelte.ts";
  import QueryStatus from "./QueryStatus.svelte";
  import { recordOf, toldApart, whyUnplaced } from "./rows.ts";
  import Trophy from "./Trophy.svelte";
  import type { Ladder } from "../game/boundary.ts";

  interface Props {
    season: string;
    ladder: Ladder;
    around: boolean;
    /** Games still count for it. */
    open: boolean;
    onaround: (around: boolean) => void;
  }

  const { season, ladder, around, open, onaround }: Props = $props();

  const PODIUM = 3;
  /** Someone this near the top sees their neighbours there. */
  const NEAR = 6;

  const query = new Query("leaderboard", () => ({
    season,
    ladder,
    around: around ? ("me" as const) : null,
  }));
  const me = $derived(query.value?.me?.player?.id);
  const name = $derived(`${season}/${ladder}/${around}`);
  /** The board on which "Show more" was last pressed, and the place that it went on from. */
  const extended = keptForBack("leaderboard", { name: "", from: 0 });
  const before = { ...extended };
  const next = $derived((query.value?.rows.at(-1)?.place ?? 0) + 1);

  // Back from a player's page asks again for the rows that were showing.
  $effect(() => {
    const isShort = before.name === name && next <= before.from;
    if (isShort && !query.waiting && query.value?.more) void untrack(loadMore);
  });

  function showMore(): void {
    Object.assign(extended, { name, from: next });
    void loadMore();
  }

  async function loadMore(): Promise<void> {
    const shown = query.value;
    if (!shown) return;
    const page = await attempt(askApi("leaderboard", { season, ladder, from: next }));
    if (!page || query.value !== shown) return;
    // Someone may have slipped from one page to the next in the meantime.
    const known = shown.rows.flatMap(({ player }) => player?.id ?? []);
    const rows = page.rows.filter(({ player }) => !player || !known.includes(player.id));
    query.value = { ...page, rows: [...shown.rows, ...rows] };
  }

  function bringIntoView(row: HTMLElement): void {
    row.scrollIntoView({ block: "center" });
  }
</script>

{#if query.value}
  {const board = $derived({ ...query.value, rows: toldApart(query.value.rows) })}
  {const raised = $derived(board.rows[0]?.place === 1 ? board.rows.slice(0, PODIUM) : [])}
  <section
    class="panel"
    data-testid="board"
    aria-label={t("ranking.title")}
    aria-busy={query.waiting}
  >
    {#if raised.length > 0}<Leaders rows={raised} {me} />{/if}
    {#if board.rows.length > raised.length}
      <ol>
        {#each board.rows.slice(raised.length) as row (row.place)}
          {const own = $derived(me !== undefined && row.player?.id === me)}
          <li {@attach own && around && !query.waiting && bringIntoView}>
            <LeaderboardRow {row} {own} />
          </li>
        {/each}
      </ol>
    {:else if raised.length === 0}
      <div class="empty">
        <span><Trophy trophy="laurel" /></span>
        <p>{t(open ? "ranking.empty" : "ranking.empty.closed", { count: board.min_games })}</p>
      </div>
    {/if}
    {#if board.more}
      <button class="button more" onclick={showMore}>{t("ranking.more")}</button>
    {/if}
  </section>

  {#if board.me}
    {const { place } = $derived(board.me)}
    <footer data-testid="own-row">
      {#if around && place !== null}
        <button class="button wide" onclick={() => onaround(false)}>
          <ArrowUpToLine size={20} />{t("ranking.top")}
        </button>
      {:else}
        <div class="own">
          <LeaderboardRow row={board.me} own>
            {#if place === null}{open
                ? whyUnplaced(board.me, board.min_games)
                : t("ranking.unplaced")}{:else}<span class="spare">{recordOf(board.me)}</span>{/if}
          </LeaderboardRow>
        </div>
        {#if place !== null && place > NEAR}
          <button class="button around" onclick={() => onaround(true)}>
            <LocateFixed size={18} />{t("ranking.around")}
          </button>
        {/if}
      {/if}
    </footer>
  {:else if open}
    <footer><a class="button primary wide" href="#/online">{t("ranking.play")}</a></footer>
  {/if}
{:else}
  <QueryStatus
    problem={query.problem}
    onretry={query.refresh}
    missing={t("ranking.season.missing")}
  />
{/if}

<style>
  .panel {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    padding: 6px;
  }

  [aria-busy="true"] {
    opacity: 0.6;
    transition: opacity 0s 0.3s;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  /* A row that takes the focus must not stop under the player's own. */
  li :global(a) {
    scroll-margin-bottom: 130px;
  }

  .more {
    margin: 6px;
  }

  .empty {
    display: grid;
    gap: 10px;
    justify-items: center;
    padding: 20px 16px;
    color: var(--ink-soft);
    text-align: center;
  }

  .empty span {
    width: 64px;
  }

  .empty p {
    max-width: 26em;
  }

  footer {
    position: sticky;
    z-index: 2;
    bottom: 0;
    display: flex;
    gap: 6px;
    margin-top: -12px;
    padding-block: 12px max(10px, env(safe-area-inset-bottom));
    background: linear-gradient(transparent, var(--ground) 14px);
  }

  .own {
    flex: 1;
    min-width: 0;
  }

  .wide {
    flex: 1 1 auto;
  }

  @media (width < 520px) {
    .around {
      flex-direction: column;
      gap: 2px;
      max-width: 96px;
      padding-inline: 6px;
      font-size: 0.75rem;
      line-height: 1.1;
    }

    footer:has(.around) :is(.spare, :global([role="img"]:has(svg))) {
      display: none;
    }
  }
</style>
