<!-- @component A spectator's way into a bot's seat: at once between games, or else when this one ends. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../i18n/index.ts";
  import type { AtTable } from "./props.ts";

  const { session, table, primary = false }: AtTable & { primary?: boolean } = $props();

  let wanted = $state(false);

  const isBetweenGames = $derived(table.phase === "waiting" || table.phase === "finished");

  function sitDown(): void {
    wanted = false;
    const { seats } = table;
    const seat = seats.includes(null) ? null : seats.findLastIndex((who) => !who?.guest);
    void session.ask("join", { code: table.code, seat });
  }

  $effect(() => {
    if (wanted && isBetweenGames) untrack(sitDown);
  });
</script>

<button
  class={["button", { primary: primary && !wanted }]}
  data-testid="take-bot-seat"
  aria-pressed={isBetweenGames ? undefined : wanted}
  onclick={() => (wanted = !wanted)}
>
  {t(isBetweenGames ? "online.botSeat" : wanted ? "online.botSeat.cancel" : "online.botSeat.next")}
</button>
