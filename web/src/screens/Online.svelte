<script lang="ts">
  import Medal from "@lucide/svelte/icons/medal";
  import FeedbackLink from "../feedback/FeedbackLink.svelte";
  import { t } from "../i18n/index.ts";
  import Account from "../online/account/Account.svelte";
  import HubLink from "../online/common/HubLink.svelte";
  import NewTable from "../online/lobby/NewTable.svelte";
  import OnlineMenu from "../online/lobby/OnlineMenu.svelte";
  import PrizeList from "../ranking/seasons/PrizeList.svelte";
  import PrizeNews from "../ranking/seasons/PrizeNews.svelte";
  import SeasonLink from "../ranking/seasons/SeasonLink.svelte";
  import RequireGuest from "./parts/RequireGuest.svelte";

  const { path }: { path: string[] } = $props();
</script>

<RequireGuest title={t("home.online")}>
  {#if path[0] === "new"}
    <NewTable />
  {:else if path[0] === "account"}
    <Account />
  {:else if path[0] === "prizes"}
    <PrizeList />
  {:else}
    <OnlineMenu>
      {#snippet season()}<SeasonLink />{/snippet}
      {#snippet links()}
        <HubLink
          href="#/tournament"
          label={t("tournament.title")}
          icon={Medal}
          testid="tournaments"
        />
      {/snippet}
      {#snippet footer()}<FeedbackLink />{/snippet}
    </OnlineMenu>
    <PrizeNews />
  {/if}
</RequireGuest>
