<script lang="ts">
  import { t } from "../i18n/index.ts";
  import Account from "../online/account/Account.svelte";
  import NewTable from "../online/lobby/NewTable.svelte";
  import Hub from "../online/lobby/OnlineMenu.svelte";
  import PrizeList from "../ranking/seasons/PrizeList.svelte";
  import Gate from "./parts/RequireGuest.svelte";

  const { path }: { path: string[] } = $props();
</script>

<Gate title={t("home.online")}>
  {#if path[0] === "new"}
    <NewTable />
  {:else if path[0] === "account"}
    <Account />
  {:else if path[0] === "prizes"}
    <PrizeList />
  {:else}
    <Hub />
  {/if}
</Gate>
