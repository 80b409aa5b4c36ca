<script lang="ts">
  import AchievementCard from "../career/AchievementCard.svelte";
  import Ladder from "../career/Ladder.svelte";
  import RankCard from "../career/RankCard.svelte";
  import Stakes from "../career/Stakes.svelte";
  import RivalLadder from "../cast/RivalLadder.svelte";
  import { ACHIEVEMENTS } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { profile } from "../profile/profile.svelte.ts";
  import RequireProfile from "../profile/RequireProfile.svelte";
  import { keptForBack } from "../ui/returning.svelte.ts";
  import Screen from "../ui/Screen.svelte";
  import Segmented from "../ui/Segmented.svelte";

  const PARTS = ["ladder", "rivals", "achievements"] as const;

  /** A phone shows one part at a time, and a desktop all. */
  const view = keptForBack("career", { part: "ladder" as (typeof PARTS)[number] });
  const earned = $derived(
    ACHIEVEMENTS.filter(({ id }) => profile.milestones.achievements?.[id] !== undefined),
  );
  const earnedFirst = $derived([...new Set([...earned, ...ACHIEVEMENTS])]);
</script>

<Screen title={t("career.title")} wide>
  <RequireProfile>
    <div class="career" data-part={view.part}>
      <div class="column">
        <RankCard />
        <div class="switch">
          <Segmented
            label={t("stats.form.measure")}
            options={PARTS.map((value) => ({ value, label: t(`career.${value}`) }))}
            value={view.part}
            onchange={(value) => (view.part = value)}
          />
        </div>
        <div class="column ladder">
          <section class="panel">
            <h2>{t("career.ladder")}</h2>
            <Ladder />
          </section>
          <Stakes />
        </div>
      </div>
      <div class="column">
        <div class="rivals"><RivalLadder /></div>
        <section class="panel achievements">
          <h2>
            {t("career.achievements")}
            <span>{t("career.of", { value: earned.length, goal: ACHIEVEMENTS.length })}</span>
          </h2>
          <div class="medals">
            {#each earnedFirst as achievement (achievement.id)}<AchievementCard
                {achievement}
              />{/each}
          </div>
        </section>
      </div>
    </div>
  </RequireProfile>
</Screen>

<style>
  .career,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
    align-items: start;
  }

  .switch :global(legend) {
    position: absolute;
    clip-path: inset(50%);
  }

  h2 {
    display: flex;
    justify-content: space-between;
  }

  h2 span {
    color: var(--brass);
  }

  .medals {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: 8px;
  }

  @media (width < 860px) {
    .career:not([data-part="ladder"]) .ladder,
    .career:not([data-part="rivals"]) .rivals,
    .career:not([data-part="achievements"]) .achievements {
      display: none;
    }
  }

  @media (width >= 860px) {
    .career {
      grid-template-columns: 400px minmax(0, 1fr);
    }

    .switch {
      display: none;
    }
  }
</style>
