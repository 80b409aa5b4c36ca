<!-- @component A tournament's table before the deal, while its players come. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import Screen from "../../ui/Screen.svelte";
  import Spinner from "../../ui/Spinner.svelte";
  import { stayAwake } from "../../ui/wakeLock.ts";
  import Person from "../common/Person.svelte";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import type { AtTable } from "../session/props.ts";

  const { table, onleave }: Pick<AtTable, "table"> & { onleave: () => void } = $props();

  $effect(stayAwake);
</script>

<Screen title={t("tournament.nameless")} onback={onleave}>
  <section class="panel" data-testid="gathering">
    <h2 role="status">
      <Spinner />{t(table.phase === "waiting" ? "tournament.gathering" : "online.shuffling")}
    </h2>
    {#each table.seats as who, seat (seat)}
      {#if who}
        <Person {who} faded={!who.here}>
          {t(who.here ? "tournament.gathering.here" : "tournament.gathering.away")}
        </Person>
      {/if}
    {/each}
    <p class="hint">{t("tournament.gathering.about")}</p>
  </section>
  <Reconnecting />
</Screen>

<style>
  h2 {
    display: flex;
    gap: 10px;
    align-items: center;
  }
</style>
