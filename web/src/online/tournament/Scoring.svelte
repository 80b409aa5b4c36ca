<!-- @component How points, byes, absence and ties are dealt with. -->
<script lang="ts">
  import type { TournamentPage } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Fold from "../../ui/Fold.svelte";

  const { page }: { page: TournamentPage } = $props();

  const hasByes = $derived(page.rounds && (page.rules.teams || page.rules.players === 2));
</script>

<Fold title={t("tournament.help")} hint={t("tournament.help.about")} testid="scoring">
  <p>{t(page.rules.teams ? "tournament.help.points.teams" : "tournament.help.points")}</p>
  {#if hasByes}<p>{t("tournament.help.bye")}</p>{/if}
  <p>{t("tournament.help.absent")}</p>
  <p>{t("tournament.help.ties")}</p>
</Fold>
