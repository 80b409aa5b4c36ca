<!-- @component A player's trophies, for anyone to see. Each leads to the board that it was won on. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import type { Award } from "../../game/boundary.ts";
  import { rewardName, seasonName, wonFor } from "../words.ts";
  import RewardPicture from "./RewardPicture.svelte";

  const { trophies }: { trophies: Award[] } = $props();
</script>

<section class="panel" data-testid="trophies">
  <h2>{t("ranking.trophies")}</h2>
  <ul>
    {#each trophies as trophy (trophy)}
      {const { id, tournament } = $derived(trophy.season)}
      <li>
        <a href={tournament ? `#/tournament/${id}` : `#/ranking/${id}/${trophy.ladder}`}>
          <span role="img" aria-label={rewardName(trophy)}>
            <RewardPicture reward={trophy} size={52} />
          </span>
          <span>{seasonName(trophy.season)}<span class="hint">{wonFor(trophy)}</span></span>
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  a {
    display: flex;
    gap: 12px;
    align-items: center;
    height: 100%;
    padding: 8px 12px;
    border-radius: 10px;
    background: #0000002e;
    color: inherit;
    font-weight: 600;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  .hint {
    display: block;
    font-weight: 400;
  }
</style>
