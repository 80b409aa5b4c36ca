<!-- @component People, each with the one thing that the player is likeliest to want of them. -->
<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import X from "@lucide/svelte/icons/x";
  import type { Acquaintance } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Person from "../common/Person.svelte";
  import Rows from "../common/Rows.svelte";
  import { circle } from "./circle.svelte.ts";
  import { describe, nameOf } from "./words.ts";

  const { people }: { people: Acquaintance[] } = $props();
</script>

<Rows>
  {#each people as who (who.player.id)}
    {const { player, relation, whereabouts } = $derived(who)}
    {const name = $derived(nameOf(player))}
    {const calls = $derived(circle.current?.incoming.some((it) => it.player.id === player.id))}
    <li data-relation={relation}>
      <a href="#/player/{player.id}">
        <Person who={{ ...player, rank: null }} faded={whereabouts === "off"}>
          <span class={whereabouts}>{calls ? t("friends.is.calling") : describe(who)}</span>
        </Person>
      </a>
      {#if relation === "asking"}
        <button class="button primary" onclick={() => circle.send("befriend", player)}>
          {t("friends.accept")}
        </button>
      {/if}
      {#if relation === "asking" || relation === "asked"}
        {const label = $derived(t(`friends.drop.${relation}`, { name }))}
        <button
          class="button icon"
          aria-label={label}
          title={label}
          onclick={() => circle.send("unfriend", player)}
        >
          <X size={20} />
        </button>
      {:else if calls || whereabouts === "on" || whereabouts === "playing"}
        <button
          class={["button", { primary: calls || whereabouts === "on" }]}
          data-testid="challenge"
          aria-label={t("friends.playWith", { name })}
          onclick={() => circle.challenge(player)}
        >
          {t("friends.play")}
        </button>
      {:else if relation === "none" && !player.bot}
        {const label = $derived(t("friends.addName", { name }))}
        <button
          class="button icon"
          data-testid="befriend"
          aria-label={label}
          title={label}
          onclick={() => circle.send("befriend", player)}
        >
          <UserPlus size={22} />
        </button>
      {/if}
    </li>
  {/each}
</Rows>

<style>
  .on {
    color: var(--good);
  }
</style>
