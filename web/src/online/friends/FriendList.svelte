<!-- @component Requests, friends, recent opponents, and the player's own link. -->
<script lang="ts">
  import type { Acquaintance } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Screen from "../../ui/Screen.svelte";
  import Columns from "../common/Columns.svelte";
  import Invitation from "../common/Invitation.svelte";
  import { poll } from "../common/polling.svelte.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { server } from "../connection/server.svelte.ts";
  import Acquaintances from "./Acquaintances.svelte";
  import { circle } from "./circle.svelte.ts";

  poll(circle.refresh);
  const { current, problem, friends, requests } = $derived(circle);
  const asked = $derived(current?.people.filter(({ relation }) => relation === "asked") ?? []);
</script>

{#snippet group(name: string, people: Acquaintance[])}
  {#if people.length > 0}
    <section class="panel" data-testid="{name}-list">
      <h2>{t(`friends.group.${name}`)}</h2>
      <Acquaintances {people} />
    </section>
  {/if}
{/snippet}

<Screen title={t("friends.title")} wide>
  <Reconnecting />
  <Columns>
    {#snippet first()}
      {@render group("requests", requests)}
      {#if friends.length + asked.length > 0}
        {@render group("friends", [...friends, ...asked])}
      {:else if current}
        <p class="panel hint">{t("friends.none")}</p>
      {:else if problem}
        <p class="panel" role="alert">{t(problem.key)}</p>
      {/if}
      {@render group("recent", current?.recent ?? [])}
    {/snippet}
    {#snippet second()}
      <Invitation link={server.link(`friends/${connection.guest?.id}`)} words="friends.invite" />
    {/snippet}
  </Columns>
</Screen>
