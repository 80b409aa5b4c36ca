<!-- @component Under a game's result: where the player stands, and what the tournament waits for. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import { now } from "../../ui/now.ts";
  import { canStayAwake, stayAwake } from "../../ui/wakeLock.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import { attempt } from "../connection/refused.ts";
  import { Following } from "./following.svelte.ts";
  import { awaitedIn, isResting, phaseOf, placeOf, pointsText, takesEntries } from "./words.ts";

  const { code }: { code: string } = $props();

  const following = new Following(() => connection.request("standings", { code, top: 1 }));
  const { page } = $derived(following);
  const awaitsTable = $derived(page?.me?.state === "in" && takesEntries(page));

  // A phone that fell asleep here would miss its next table.
  $effect(() => (awaitsTable ? stayAwake() : undefined));

  async function comeBack(): Promise<void> {
    await attempt(connection.request("enter", { code }));
    following.refresh();
  }
</script>

{#if page}
  {const state = $derived(page.me?.state)}
  <div data-testid="between-games">
    <p class="phase">
      {#if page.phase === "finished"}
        {t("tournament.over")}
      {:else}
        {phaseOf(page)} · {awaitedIn(page, following.heard, now())}
      {/if}
    </p>
    {#if page.me && state !== "removed"}
      {const { points } = $derived(page.me)}
      <p>
        <b>{placeOf(page)} · {pointsText(points)} {t("tournament.points", { count: points })}</b>
      </p>
    {/if}
    {#if isResting(page)}<p>{t("tournament.me.bye")}</p>{/if}
    {#if state && takesEntries(page)}
      <p class="hint">{t(state === "in" ? "tournament.nextGame" : `tournament.me.${state}`)}</p>
    {/if}
    {#if awaitsTable && !canStayAwake()}<p class="hint">{t("tournament.keepAwake")}</p>{/if}
  </div>
  {#if state === "absent" && takesEntries(page)}
    <button class="button primary" onclick={comeBack}>{t("tournament.return")}</button>
  {/if}
{/if}

<style>
  div {
    text-align: center;
  }

  .phase {
    color: var(--brass);
    font-variant-numeric: tabular-nums;
  }
</style>
