<!-- @component One entrant close up: their figures, what broke their tie, and taking them out. -->
<script lang="ts">
  import type { TournamentPage, TournamentRow } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Confirm from "../../ui/Confirm.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Person from "../common/Person.svelte";
  import Results from "./Results.svelte";
  import { playerOf, pointsText } from "./words.ts";

  interface Props {
    page: TournamentPage;
    row: TournamentRow;
    onstrike: (guest: string) => void;
    onclose: () => void;
  }

  const { page, row, onstrike, onclose }: Props = $props();

  const FIGURES = ["points", "opposition", "wins", "games", "byes", "missed"] as const;

  let striking = $state(false);
  const { player } = $derived(row);
  const mayStrike = $derived(
    page.organising && page.phase !== "finished" && row.state !== "removed",
  );
</script>

{#if striking && player}
  <Confirm
    title={t("tournament.strike.title", { name: playerOf(row).name })}
    text={t("tournament.strike.text")}
    action={t("tournament.strike")}
    onconfirm={() => onstrike(player.id)}
    oncancel={onclose}
  />
{:else}
  <Dialog title={t("avatars.player")} {onclose}>
    <Person who={playerOf(row)}>
      {#if row.state !== "in"}{t(`tournament.state.${row.state}`)}{/if}
    </Person>
    {#if page.round}
      <dl>
        {#each FIGURES as name (name)}
          <div>
            <dt class="hint">{t(`tournament.column.${name}`)}</dt>
            <dd>{pointsText(row[name])}</dd>
          </div>
        {/each}
      </dl>
      {#if player}<Results code={page.code} guest={player.id} />{/if}
    {/if}
    {#if row.tie_break}
      <p>{t(`tournament.tie.${row.tie_break}`)}</p>
      <p class="hint">{t("tournament.help.ties")}</p>
    {/if}
    {#if row.table}
      <a class="button" href="#/table/{row.table}/watch">{t("tournament.watch")}</a>
    {/if}
    {#if player}
      <a class="button" href="#/player/{player.id}">{t("tournament.profile")}</a>
      {#if mayStrike}
        <button class="button" onclick={() => (striking = true)}>{t("tournament.strike")}</button>
      {/if}
    {/if}
  </Dialog>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
    margin: 0;
  }

  dd {
    margin: 0;
    font-size: 1.25rem;
    font-weight: 700;
  }
</style>
