<!-- @component A player's public page: `#/player/ID`, or `#/player/me`. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import { translatedName } from "../art/names.ts";
  import { t } from "../i18n/index.ts";
  import RankOrBot from "../online/common/RankOrBot.svelte";
  import ReportedRank from "../online/common/ReportedRank.svelte";
  import { levelName } from "../online/common/words.ts";
  import CardFriendship from "../online/friends/CardFriendship.svelte";
  import Protection from "../online/safety/Protection.svelte";
  import Conduct from "../ranking/Conduct.svelte";
  import LadderCard from "../ranking/LadderCard.svelte";
  import { Query } from "../ranking/query.svelte.ts";
  import QueryStatus from "../ranking/QueryStatus.svelte";
  import TrophyShelf from "../ranking/seasons/TrophyShelf.svelte";
  import { LADDERS } from "../game/boundary.ts";
  import Screen from "../ui/Screen.svelte";

  const { path }: { path: string[] } = $props();

  const query = new Query("players/{guest}", () => ({ guest: path[0] ?? "me" }));
</script>

<Screen title={t("avatars.player")} wide>
  {#if query.value}
    {const page = $derived(query.value)}
    {const { id, name, avatar, rank, bot } = $derived(page.player)}
    <section class="panel who" data-testid="player">
      <span class="face"><Avatar id={avatar} /></span>
      <div>
        <h2><bdi>{translatedName(name)}</bdi></h2>
        <p>
          {#if bot}
            <RankOrBot rank={null} {bot} />{levelName(bot)}
          {:else}
            <Conduct conduct={page.conduct} />
          {/if}
        </p>
      </div>
    </section>
    <CardFriendship guest={id} />
    <div class="ladders">
      {#each LADDERS as ladder (ladder)}<LadderCard {page} {ladder} />{/each}
    </div>
    {#if page.trophies.length > 0}<TrophyShelf trophies={page.trophies} />{/if}
    {#if !bot}<ReportedRank {rank} />{/if}
    {#key id}<Protection guest={id} onchange={query.refresh} />{/key}
  {:else}
    <QueryStatus
      problem={query.problem}
      onretry={query.refresh}
      missing={t("ranking.player.missing")}
    />
  {/if}
</Screen>

<style>
  .who {
    grid-template-columns: 72px minmax(0, 1fr);
    gap: 18px;
    align-items: center;
    border-color: #ecc36b4d;
    background: radial-gradient(420px 160px at 0 0, #ecc36b1f, transparent) var(--panel);
  }

  .face {
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--brass);
  }

  h2 {
    overflow: hidden;
    font-size: 1.45rem;
    overflow-wrap: anywhere;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    margin-top: 4px;
    color: var(--ink-soft);
  }

  .ladders {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: 12px;
    align-items: start;
  }
</style>
