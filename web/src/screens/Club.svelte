<!-- @component The player's rooms: `#/club`, one at `#/club/ID`, and its link `#/club/join/LINK`. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import ClubDoor from "../online/clubs/ClubDoor.svelte";
  import ClubList from "../online/clubs/ClubList.svelte";
  import ClubPage from "../online/clubs/ClubPage.svelte";
  import RequireGuest from "./parts/RequireGuest.svelte";

  const { path }: { path: string[] } = $props();
</script>

<RequireGuest title={t("clubs.title")}>
  {#key path}
    {#if path[0] === "join"}
      <ClubDoor link={path[1] ?? ""} />
    {:else if path[0]}
      <ClubPage club={path[0]} />
    {:else}
      <ClubList />
    {/if}
  {/key}
</RequireGuest>
