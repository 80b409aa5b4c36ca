<!-- @component The rank held, and what the next one takes. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import Insignia from "../art/Insignia.svelte";
  import { playerName } from "../art/names.ts";
  import { STAKES } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { rankAbove } from "../profile/catalogue.ts";
  import { profile } from "../profile/profile.svelte.ts";
  import Streak from "../profile/Streak.svelte";
  import { number, stillNeeded } from "../profile/words.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import Meter from "../ui/Meter.svelte";

  const { rank, summary } = $derived(profile);
  const next = $derived(rankAbove(rank));
  /** The weakest opponent whose points lead as far as the next rank. */
  const needed = $derived(
    next && STAKES.find(({ ceiling }) => ceiling === null || ceiling >= next.points),
  );
</script>

<section class="panel">
  <div class="portrait">
    <span class="board"><Insignia {rank} /></span>
    <div class="who">
      <span class="face"><Avatar id={settings.avatar} /></span>
      <h2 data-testid="rank">{t(`ranks.${rank}`)}</h2>
      <p>
        <bdi>{playerName({ name: settings.name, avatar: settings.avatar, bot: null })}</bdi>
        <Streak count={summary.streak} />
      </p>
    </div>
    <span class="board"><Insignia {rank} /></span>
  </div>

  <div class="next" data-testid="next-rank">
    {#if next}
      <span class="lying"><Insignia rank={next.id} lying /></span>
      <div>
        <h3>{t("career.next", { rank: t(`ranks.${next.id}`) })}</h3>
        <p class="hint">{stillNeeded(next, summary)}</p>
      </div>
    {:else}
      <h3>{t("career.top")}</h3>
    {/if}
  </div>
  {#each ["experience", "points"] as const as sum (sum)}
    {const value = $derived(summary[sum])}
    {const goal = $derived(next?.[sum] ?? 0)}
    <div class="sum" data-testid="career-{sum}">
      <span>{t(`career.${sum}`)}</span>
      <b>{value < goal ? t("career.of", { value, goal }) : number(value)}</b>
      {#if goal}<Meter value={value / goal} />{/if}
    </div>
  {/each}
  {#if needed && needed !== STAKES[0] && next && summary.points < next.points}
    <p class="hint">
      {t(needed.ceiling ? "career.next.level" : "career.next.master", { level: needed.level })}
    </p>
  {/if}
</section>

<style>
  .panel {
    overflow: hidden;
  }

  .portrait {
    display: flex;
    gap: 8px;
    align-items: center;
    margin: -16px -16px 0;
    padding: 20px 28px;
    border-bottom: 1px solid #ecc36b66;
    background:
      repeating-linear-gradient(135deg, #ffffff06 0 2px, transparent 0 5px),
      radial-gradient(ellipse at 50% 25%, #8c1f27, #3f0e14);
  }

  .board {
    flex: none;
    width: 52px;
    height: 130px;
    filter: drop-shadow(0 4px 6px #0009);
    rotate: -6deg;
  }

  .board:last-child {
    rotate: 6deg;
  }

  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    justify-items: center;
    text-align: center;
  }

  .face {
    width: 76px;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--brass),
      0 4px 10px #0008;
  }

  h2 {
    color: var(--brass);
    font-size: 1.4rem;
    line-height: 1.1;
  }

  .who p {
    display: flex;
    gap: 8px;
    max-width: 100%;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .next {
    display: flex;
    gap: 12px;
    align-items: center;
  }

  .lying {
    flex: none;
    width: 70px;
    height: 28px;
  }

  h3 {
    font-size: 1.05rem;
  }

  .sum {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 4px;
  }

  .sum b {
    font-weight: 600;
  }

  .sum :global(.meter) {
    grid-column: span 2;
  }
</style>
