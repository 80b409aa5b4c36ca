<script lang="ts">
  import House from "@lucide/svelte/icons/house";
  import Medal from "@lucide/svelte/icons/medal";
  import Users from "@lucide/svelte/icons/users";
  import FeedbackLink from "../feedback/FeedbackLink.svelte";
  import { t } from "../i18n/index.ts";
  import Account from "../online/account/Account.svelte";
  import BusiestClubs from "../online/clubs/BusiestClubs.svelte";
  import HubLink from "../online/common/HubLink.svelte";
  import { circle } from "../online/friends/circle.svelte.ts";
  import FriendsOn from "../online/friends/FriendsOn.svelte";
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
      {#snippet company()}<FriendsOn /><BusiestClubs />{/snippet}
      {#snippet links()}
        <HubLink
          href="#/friends"
          label={t("friends.title")}
          icon={Users}
          testid="friends"
          news={circle.requests.length}
        />
        <HubLink href="#/club" label={t("clubs.title")} icon={House} testid="clubs" />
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
