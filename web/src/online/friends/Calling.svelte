<!-- @component At a waiting table: who has been called and what they said, and friends who are on. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { SvelteMap } from "svelte/reactivity";
  import type { Guest, TableState } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Spinner from "../../ui/Spinner.svelte";
  import Person from "../common/Person.svelte";
  import { poll } from "../common/polling.svelte.ts";
  import Rows from "../common/Rows.svelte";
  import { circle } from "./circle.svelte.ts";
  import { nameOf } from "./words.ts";

  const { table }: { table: TableState } = $props();

  const MOST = 6;

  /** Everyone who was called from this screen, so that a challenge does not expire in silence. */
  const called = new SvelteMap<string, Guest>();
  const challenges = $derived(
    circle.current?.outgoing.filter((it) => it.code === table.code) ?? [],
  );
  const hasRoom = $derived(
    table.phase === "waiting" && table.seat !== null && table.seats.includes(null),
  );
  const rows = $derived.by(() => {
    const friends = circle.friends.filter(({ whereabouts }) => whereabouts !== "off");
    const others = friends.filter(({ player }) => !called.has(player.id)).slice(0, MOST);
    return [
      ...[...called.values()].map((player) => ({
        player,
        state: challenges.find((it) => it.player.id === player.id)?.state ?? "unanswered",
      })),
      ...others.map(({ player, whereabouts }) => ({ player, state: whereabouts })),
    ].filter(({ player }) => !table.seats.some((who) => who?.guest === player.id));
  });

  poll(circle.refresh, () => hasRoom);
  $effect(() => challenges.forEach(({ player }) => called.set(player.id, player)));

  async function withdraw(player: Guest): Promise<void> {
    await circle.send("withdraw_challenge", player);
    called.delete(player.id);
  }
</script>

{#if hasRoom && rows.length > 0}
  <section class="panel" data-testid="calling">
    <h2>{t(called.size > 0 ? "friends.calling.waiting" : "friends.calling.title")}</h2>
    <Rows>
      {#each rows as { player, state } (player.id)}
        {const name = $derived(nameOf(player))}
        <li data-state={state}>
          <Person who={{ ...player, rank: null }}>
            <span role="status">{t(`friends.is.${state}`)}</span>
          </Person>
          {#if state === "open" || state === "accepted"}
            {const label = $derived(t("friends.calling.withdraw", { name }))}
            <Spinner />
            <button
              class="button icon"
              aria-label={label}
              title={label}
              onclick={() => withdraw(player)}
            >
              <X size={20} />
            </button>
          {:else}
            <button
              class="button"
              aria-label={t("friends.calling.callName", { name })}
              onclick={() => circle.call(player, table.code)}
            >
              {t("friends.calling.call")}
            </button>
          {/if}
        </li>
      {/each}
    </Rows>
  </section>
{/if}
