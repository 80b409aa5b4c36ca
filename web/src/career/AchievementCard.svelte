<!-- @component One achievement: what it takes, how far along it is, and its gift. -->
<script lang="ts">
  import type { DesignKind } from "../art/catalogue.ts";
  import type { Achievement } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { profile } from "../profile/profile.svelte.ts";
  import { day } from "../profile/words.ts";
  import Meter from "../ui/Meter.svelte";
  import Gift from "./Gift.svelte";
  import Medal from "./Medal.svelte";

  /** A `fresh` one has been earned by the game that has just ended. */
  const { achievement, fresh = false }: { achievement: Achievement; fresh?: boolean } = $props();
  const { id, goal, gift } = $derived(achievement);
  const time = $derived(profile.milestones.achievements?.[id]);
  const earned = $derived(fresh || time !== undefined);
  const value = $derived(profile.summary.counters[achievement.counter] ?? 0);
</script>

<div class={["achievement", { fresh }]} data-achievement={id} data-earned={earned}>
  <Medal {id} {earned} />
  <div class="words">
    {#if fresh}<p class="note">{t("career.achievement.new")}</p>{/if}
    <h3>{t(`achievements.${id}`)}</h3>
    <p class="hint">{t(`achievements.${id}.task`)}</p>
    {#if !earned}
      <span class="visually-hidden">{t("career.achievement.locked")}</span>
      {#if goal > 1}
        <p class="progress hint"><Meter value={value / goal} />{t("career.of", { value, goal })}</p>
      {/if}
    {:else if time !== undefined && !fresh}
      <p class="note">{t("career.achievement.earned", { date: day(time) })}</p>
    {/if}
    {#if gift}<Gift kind={gift[0] as DesignKind} id={gift[1] ?? ""} {earned} />{/if}
  </div>
</div>

<style>
  .achievement {
    position: relative;
    display: flex;
    gap: 12px;
    padding: 10px 12px;
    border-radius: 12px;
    background: #0000002e;
  }

  .fresh {
    box-shadow: inset 0 0 0 1px #ecc36b80;
  }

  .words {
    display: grid;
    flex: 1;
    gap: 2px;
    align-content: start;
  }

  h3 {
    font-size: 1rem;
  }

  .hint {
    line-height: 1.3;
  }

  .note {
    color: var(--brass);
    font-size: 0.75rem;
  }

  .progress {
    --meter-height: 6px;
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 8px;
    align-items: center;
    font-size: 0.75rem;
  }
</style>
