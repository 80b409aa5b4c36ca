<!-- @component The rank, the way to the next one, and the streak, as a game left them. -->
<script lang="ts">
  import Insignia from "../art/Insignia.svelte";
  import type { Report } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { progressTo, rankAbove } from "../profile/catalogue.ts";
  import Streak from "../profile/Streak.svelte";
  import { stillNeeded } from "../profile/words.ts";
  import Meter from "../ui/Meter.svelte";

  const { report }: { report: Report } = $props();
  const sums = $derived({ experience: report.experience.total, points: report.points.total });
  const next = $derived(rankAbove(report.rank));
</script>

<div class="standing">
  <div class="line">
    <span class="insignia"><Insignia rank={report.rank} lying /></span>
    <b>{t(`ranks.${report.rank}`)}</b>
    {#if report.streak_is_record}<span class="record">{t("career.streak.record")}</span>{/if}
    <Streak count={report.streak} />
  </div>
  {#if next}
    <Meter value={progressTo(next, sums)} />
    <p>{t("career.next", { rank: t(`ranks.${next.id}`) })} · {stillNeeded(next, sums)}</p>
  {/if}
  {#if report.streak_ended > 1}
    <p>{t("career.streak.ended", { count: report.streak_ended })}</p>
  {/if}
</div>

<style>
  .standing {
    --meter-height: 6px;
    display: grid;
    gap: 6px;
  }

  .line {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  .insignia {
    flex: none;
    width: 45px;
    height: 18px;
  }

  b {
    flex: 1;
    font-size: 0.9375rem;
    font-weight: 650;
    line-height: 1.2;
  }

  p,
  .record {
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
</style>
