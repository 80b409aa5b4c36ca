<!-- @component The player's friends, or at `#/friends/ID` the guest whose link that is. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import { connection } from "../online/connection/connection.svelte.ts";
  import FriendLink from "../online/friends/FriendLink.svelte";
  import FriendList from "../online/friends/FriendList.svelte";
  import RequireGuest from "./parts/RequireGuest.svelte";

  const { path }: { path: string[] } = $props();

  // A link in a message may keep a full stop.
  const guest = $derived(path[0]?.replace(/\W+$/, ""));
</script>

<RequireGuest title={t("friends.title")}>
  {#if guest && guest !== connection.guest?.id}
    {#key guest}<FriendLink {guest} />{/key}
  {:else}
    <FriendList />
  {/if}
</RequireGuest>
