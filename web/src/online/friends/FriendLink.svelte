<!-- @component Where a player's own link leads: their face, and the way to ask them. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import Screen from "../../ui/Screen.svelte";
  import Person from "../common/Person.svelte";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { FollowedAcquaintance } from "./acquaintance.svelte.ts";
  import Friendship from "./Friendship.svelte";

  const { guest }: { guest: string } = $props();

  const followed = new FollowedAcquaintance(() => guest);
  const { current: who, problem } = $derived(followed);
</script>

<Screen title={t("friends.title")}>
  <Reconnecting />
  {#if who}
    <section class="panel">
      <Person who={who.player} />
      {#if who.blocked}
        <p class="hint">{t("safety.blocked")}</p>
      {:else if who.relation === "none" && !who.player.bot}
        <p>{t("friends.byLink")}</p>
      {/if}
      <Friendship {who} />
    </section>
  {:else if problem}
    <p class="panel" role="alert">
      {t(problem.code === "bad_message" ? "errors.no_player" : problem.key)}
    </p>
  {/if}
  <a class="button" href="#/friends">{t("friends.all")}</a>
</Screen>
