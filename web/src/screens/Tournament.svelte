<!-- @component Tournaments: the list, `new`, `CODE`, and `CODE/live` for a projector. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import { readCode } from "../online/connection/address.ts";
  import NewTournament from "../online/tournament/NewTournament.svelte";
  import Projector from "../online/tournament/Projector.svelte";
  import TournamentList from "../online/tournament/TournamentList.svelte";
  import TournamentScreen from "../online/tournament/TournamentScreen.svelte";
  import OfferList from "../ranking/seasons/OfferList.svelte";
  import PrizeNews from "../ranking/seasons/PrizeNews.svelte";
  import RequireGuest from "./parts/RequireGuest.svelte";

  const { path }: { path: string[] } = $props();

  // Browsers escape a code typed in Cyrillic look-alikes, and a link may keep a full stop.
  const code = $derived(readCode(new URLSearchParams(`code=${path[0]}`).get("code") ?? "") ?? "-");
</script>

{#key code}
  {#if path[1] === "live"}
    <Projector {code} />
  {:else}
    <RequireGuest title={t(path[0] ? "tournament.nameless" : "tournament.title")}>
      {#if !path[0]}
        <TournamentList />
      {:else if path[0] === "new"}
        <NewTournament />
      {:else}
        <TournamentScreen {code}>
          {#snippet prizes(offers)}<OfferList {offers} />{/snippet}
        </TournamentScreen>
        <PrizeNews />
      {/if}
    </RequireGuest>
  {/if}
{/key}
