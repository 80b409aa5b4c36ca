<!-- @component The history of the games played on one device. -->
<script lang="ts">
  import PastGames from "../family/PastGames.svelte";
  import { t } from "../i18n/index.ts";
  import { familyGames } from "../storage/family.ts";
  import Screen from "../ui/Screen.svelte";
</script>

<Screen title={t("family.history")}>
  {#await familyGames() then games}
    <PastGames games={games.filter(({ finished }) => finished)} />
  {/await}
</Screen>
