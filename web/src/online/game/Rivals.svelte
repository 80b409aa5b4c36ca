<!-- @component After a game: befriending, blocking or reporting its players, even if they have gone. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Occupant, TableState } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Person from "../common/Person.svelte";
  import Protection from "../safety/Protection.svelte";
  import type { GameSnippets } from "./snippets.ts";

  interface Props extends Pick<GameSnippets, "friendship"> {
    table: TableState;
    game: string;
    open: boolean;
    onclose: () => void;
  }

  const { table, game, open, onclose, friendship }: Props = $props();

  let met = $state.raw({ game: "", rivals: {} as Record<string, Occupant> });

  $effect(() => {
    const before = untrack(() => met);
    const rivals = before.game === game ? { ...before.rivals } : {};
    for (const [seat, who] of table.seats.entries()) {
      if (who?.guest && !who.newcomer && seat !== table.seat) rivals[who.guest] = who;
    }
    met = { game, rivals };
  });
</script>

{#if open}
  <Dialog title={t("safety.rivals.title")} {onclose}>
    {#each Object.entries(met.rivals) as [guest, who] (guest)}
      <Person who={{ ...who, rank: null }} />
      {@render friendship(guest)}
      <Protection {guest} {game} />
    {:else}
      <p class="hint">{t("safety.rivals.none")}</p>
    {/each}
  </Dialog>
{/if}
