<!-- @component The player at a glance, as a link to the career. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import { playerName } from "../art/names.ts";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import Meter from "../ui/Meter.svelte";
  import { progressTo, rankAbove } from "./catalogue.ts";
  import { profile } from "./profile.svelte.ts";
  import RankBadge from "./RankBadge.svelte";
  import Streak from "./Streak.svelte";

  const next = $derived(rankAbove(profile.rank));
</script>

<a href="#/career" class={{ waiting: !profile.loaded }} data-testid="profile-badge">
  <span class="face"><Avatar id={settings.avatar} /></span>
  <span class="who">
    <span class="line">
      <bdi>{playerName({ name: settings.name, avatar: settings.avatar, bot: null })}</bdi>
      <span aria-hidden="true"><RankBadge rank={profile.rank} /></span>
    </span>
    <span class="line">
      <span class="rank">{t(`ranks.${profile.rank}`)}</span>
      <Streak count={profile.streak} />
    </span>
    <Meter value={next ? progressTo(next, profile.summary) : 1} />
  </span>
</a>

<style>
  a {
    --meter-height: 3px;
    display: flex;
    flex: 0 1 260px;
    gap: 8px;
    align-items: center;
    min-width: 0;
    min-height: 52px;
    padding: 4px 10px 4px 5px;
    border: 1px solid var(--line);
    border-radius: 27px var(--radius) var(--radius) 27px;
    background: #0a1f18b3;
    color: var(--ink);
    font-size: 0.8125rem;
    line-height: 1.25;
    text-decoration: none;
  }

  /* Storage answers within a frame or two, and a Marshal should not flash up as a Recruit. */
  .waiting {
    visibility: hidden;
  }

  .face {
    flex: 0 0 42px;
  }

  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
  }

  .line {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
  }

  bdi,
  .rank {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  bdi {
    font-size: 0.9375rem;
    font-weight: 650;
  }

  [aria-hidden] {
    display: flex;
  }
</style>
