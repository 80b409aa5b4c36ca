<!-- @component What a host can do with one seat. -->
<script lang="ts">
  import ArrowUpDown from "@lucide/svelte/icons/arrow-up-down";
  import UserX from "@lucide/svelte/icons/user-x";
  import type { Occupant, Seat } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import { fullName } from "../common/words.ts";
  import type { Command, Rest } from "../connection/socket.ts";
  import type { AtTable } from "../session/props.ts";
  import Levels from "./Levels.svelte";

  interface Props extends AtTable {
    seat: Seat;
    occupant: Occupant;
    onclose: () => void;
  }

  const { session, table, seat, occupant, onclose }: Props = $props();

  /** With teams, only seats in the other team are offered for a move. */
  const others = $derived(
    [...table.seats.keys()].filter((other) =>
      table.rules.teams ? other % 2 !== seat % 2 : other !== seat,
    ),
  );

  function finish<Type extends Command>(type: Type, ...rest: Rest<Type>): void {
    void session.ask(type, ...rest);
    onclose();
  }
</script>

<Dialog title={fullName(occupant)} {onclose}>
  {#if occupant.bot && !occupant.guest}
    <Levels level={occupant.bot} onchange={(level) => session.ask("bot", { seat, level })} />
  {/if}
  <h3>{t(table.rules.teams ? "online.seat.swapTeams" : "online.seat.swap")}</h3>
  <div class="others">
    {#each others as other (other)}
      {const there = $derived(table.seats[other])}
      <button class="button" onclick={() => finish("swap", { seat, other })}>
        <ArrowUpDown size={16} />
        <bdi>{there ? fullName(there) : t("online.seat.number", { number: other + 1 })}</bdi>
      </button>
    {/each}
  </div>
  {#if seat !== table.seat}
    <button class="button remove" data-testid="remove" onclick={() => finish("remove", { seat })}>
      <UserX size={20} />{t(occupant.guest ? "online.seat.remove" : "online.seat.removeBot")}
    </button>
  {/if}
</Dialog>

<style>
  h3 {
    font: 600 1rem var(--font);
  }

  .others {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr));
    gap: 8px;
  }

  .others .button {
    padding-inline: 10px;
  }

  .others :global(svg) {
    flex: none;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .remove {
    margin-top: 6px;
    color: var(--bad);
  }
</style>
