<!-- @component On a player's card: the lifetime score between you, a challenge, and being friends. -->
<script lang="ts">
  import Swords from "@lucide/svelte/icons/swords";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import type { Acquaintance } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import { circle } from "./circle.svelte.ts";

  /** `atTable`: the two are playing already. */
  const { who, atTable = false }: { who: Acquaintance; atTable?: boolean } = $props();

  let removing = $state(false);

  const { player, relation, score, whereabouts } = $derived(who);
  const mayAsk = $derived(relation === "none" && !player.bot && !who.blocked);

  function unfriend(): void {
    removing = false;
    void circle.send("unfriend", player);
  }
</script>

<div class="friendship" data-testid="friendship" data-relation={relation}>
  {#if score.games > 0}
    <p>
      <b>{t("friends.lifetime", score)}</b>
      <span class="hint">{t("friends.lifetime.about", score)}</span>
    </p>
  {/if}
  {#if relation !== "none"}
    <p class="hint" role="status">
      {t(`friends.relation.${relation}`)}
      {#if whereabouts && !atTable}· {t(`friends.is.${whereabouts}`)}{/if}
    </p>
  {/if}
  <div class="buttons">
    {#if removing}
      <button class="button" onclick={() => (removing = false)}>{t("app.cancel")}</button>
      <button class="button remove" onclick={unfriend}>{t("friends.remove.confirm")}</button>
    {:else}
      {#if whereabouts && !atTable}
        <button
          class={["button", { primary: whereabouts !== "off" }]}
          data-testid="challenge"
          onclick={() => circle.challenge(player)}
        >
          <Swords size={20} />{t("friends.challenge")}
        </button>
      {/if}
      {#if relation === "asking" || mayAsk}
        <button
          class={["button", { primary: !atTable || relation === "asking" }]}
          data-testid="befriend"
          onclick={() => circle.send("befriend", player)}
        >
          <UserPlus size={20} />{t(relation === "asking" ? "friends.accept" : "friends.add")}
        </button>
      {/if}
      {#if relation === "asking" || relation === "asked"}
        <button class="button" onclick={unfriend}>
          {t(relation === "asking" ? "friends.decline" : "friends.withdraw")}
        </button>
      {:else if relation === "friends" && !atTable}
        <button class="button" onclick={() => (removing = true)}>{t("friends.remove")}</button>
      {/if}
    {/if}
  </div>
</div>

<style>
  .friendship {
    display: grid;
    gap: 8px;
  }

  b {
    display: block;
    font: 650 1.15rem var(--font-display);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .buttons:empty {
    display: none;
  }

  .button {
    flex: 1 1 auto;
  }

  .remove {
    color: var(--bad);
  }
</style>
