<!-- @component The host's way to seat a latecomer, who can only watch a full table. -->
<script lang="ts">
  import type { Rules } from "../../game/boundary.ts";
  import { changesOf, isPlayable } from "../../game/rules.ts";
  import { t } from "../../i18n/index.ts";
  import type { AtTable } from "./props.ts";

  const { session, table }: AtTable = $props();

  let adding = false;

  const grown = $derived({ ...table.rules, players: table.seats.length + 1 });
  const hasNoRoom = $derived(!table.seats.includes(null) && !table.gives_up_bots);

  async function add(): Promise<void> {
    if (adding) return;
    adding = true;
    const rules = changesOf(grown) as Rules;
    const isOpen = table.phase === "waiting" || (await session.ask("reopen"));
    if (isOpen) await session.ask("configure", { rules });
    adding = false;
  }
</script>

{#if table.watchers > 0 && hasNoRoom && isPlayable(grown)}
  <button class="button" data-testid="add-seat" onclick={add}>
    {t("online.addSeat")}
  </button>
{/if}
