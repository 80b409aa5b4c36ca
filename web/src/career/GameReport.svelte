<!-- @component What a finished game meant for the career. It goes inside the result screen. -->
<script lang="ts">
  import Meetings from "../cast/Meetings.svelte";
  import { ACHIEVEMENTS, type Report } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import AchievementCard from "./AchievementCard.svelte";
  import FairDeal from "./FairDeal.svelte";
  import FunFact from "./FunFact.svelte";
  import Promotion from "./Promotion.svelte";
  import RankProgress from "./RankProgress.svelte";
  import SumLines from "./SumLines.svelte";

  const { report }: { report: Report } = $props();
  const earned = $derived(ACHIEVEMENTS.filter(({ id }) => report.achievements.includes(id)));
</script>

<div class="report" data-testid="report">
  {#if report.promoted_from}<Promotion from={report.promoted_from} to={report.rank} />{/if}
  <FunFact fact={report.fact} />
  <div class="card">
    {#if report.experience.lines.length > 0}
      <div class="sums">
        <SumLines name="experience" sum={report.experience} />
        <SumLines name="points" sum={report.points} />
      </div>
    {:else}
      <p class="hint">{t("career.countedElsewhere")}</p>
    {/if}
    <RankProgress {report} />
  </div>
  {#if report.rivals?.length}<Meetings meetings={report.rivals} />{/if}
  {#each earned as achievement (achievement.id)}
    <AchievementCard {achievement} fresh />
  {/each}
  <FairDeal deal={report.deal} online={report.online} />
</div>

<style>
  .report,
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .card {
    padding: 10px 12px;
    border-radius: 12px;
    background: #0000002e;
  }

  .sums {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 18px;
    padding-bottom: 8px;
    border-bottom: 1px solid var(--line);
  }
</style>
