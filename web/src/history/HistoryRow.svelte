<!-- @component One game of the history, as a link to its replay. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import { playerName } from "../art/names.ts";
  import { DEFAULT_RULES } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { clock, levelName, signed } from "../profile/words.ts";
  import type { Row } from "../storage/database.ts";
  import RulesSummary from "../ui/RulesSummary.svelte";

  const { entry, points }: Row = $props();

  const FACES = 3;

  const levels = $derived([...new Set(entry.opponents.map(({ level }) => level))]);
  const showsPlace = $derived(entry.result === "win" && entry.players > 2 && !entry.teams);
  const { variant, players, deck, teams } = $derived(entry);
  const rules = $derived({ ...DEFAULT_RULES, ...entry.rules, variant, players, deck, teams });
  const before = $derived([
    clock(entry.finished),
    showsPlace && t("history.place", { place: entry.place, players: entry.players }),
    ...levels.filter((level) => level !== "person").map(levelName),
  ]);
  const after = $derived([
    entry.online && t("history.online"),
    entry.assisted && t("history.assisted"),
    entry.epaulettes_given > 0 && t("history.given", { count: entry.epaulettes_given }),
    entry.epaulettes_received > 0 && t("history.received", { count: entry.epaulettes_received }),
  ]);
</script>

<a href="#/replay/{encodeURIComponent(entry.id)}" class={entry.result} data-testid="history-game">
  <span class="faces">
    {#each entry.opponents.slice(0, FACES) as { avatar }, index (index)}
      <span><Avatar id={avatar} /></span>
    {/each}
  </span>
  <span class="words">
    <span class="headline">
      <b>{t(`history.${entry.abandoned ? "abandoned" : entry.result}`)}</b>
      <bdi>{t("history.against", { names: entry.opponents.map(playerName).join(", ") })}</bdi>
    </span>
    <span class="hint">
      {before.filter(Boolean).join(" · ")} · <RulesSummary {rules} brief uncounted />
      {#if after.some(Boolean)}· {after.filter(Boolean).join(" · ")}{/if}
    </span>
  </span>
  <span class="points">
    {signed(points)}
    <span class="hint">{t("history.points", { count: Math.abs(points) })}</span>
  </span>
</a>

<style>
  a {
    --result: var(--ink-soft);
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 8px 12px 8px 14px;
    border-radius: 12px;
    background: linear-gradient(90deg, var(--result) 4px, transparent 0) var(--panel);
    color: var(--ink);
    text-decoration: none;
  }

  @media (hover: hover) {
    a:hover {
      background-color: var(--panel-raised);
    }
  }

  .win {
    --result: var(--good);
  }

  .loss {
    --result: var(--bad);
  }

  .faces {
    display: flex;
    flex: 0 0 44px;
    flex-wrap: wrap;
    place-content: center;
  }

  .faces span {
    width: 26px;
    margin: -2px;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px var(--panel);
  }

  .faces :only-child:is(span) {
    width: 42px;
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  .headline {
    overflow: hidden;
    font-size: 0.9375rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    margin-right: 4px;
    color: var(--result);
    font: 700 1rem var(--font-display);
  }

  .hint {
    font: 0.8125rem/1.3 var(--font);
  }

  .points {
    display: grid;
    font: 700 1.1rem/1.1 var(--font-display);
    text-align: right;
  }

  .points .hint {
    font-size: 0.6875rem;
  }
</style>
