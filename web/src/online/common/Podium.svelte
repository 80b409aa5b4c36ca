<!-- @component The first three places, each with its `figure` on its step. -->
<script lang="ts" generics="Row">
  import type { Snippet } from "svelte";
  import Avatar from "../../art/Avatar.svelte";
  import { playerName } from "../../art/names.ts";
  import RankBadge from "../../profile/RankBadge.svelte";

  interface Place {
    row: Row;
    who: { name: string; avatar: string; rank: string | null };
    href: string | undefined;
    title?: string;
    own: boolean;
  }

  const { places, figure }: { places: Place[]; figure: Snippet<[Row]> } = $props();
</script>

<ol data-testid="podium">
  {#each places as { row, who, href, title, own }, index (index)}
    <li>
      <a {href} {title} aria-current={own || undefined}>
        <span class="face"><Avatar id={who.avatar} /><span class="place">{index + 1}</span></span>
        <bdi>{playerName({ bot: null, ...who })}</bdi>
        <span class="rank"><RankBadge rank={who.rank ?? ""} /></span>
        <span class="step">{@render figure(row)}</span>
      </a>
    </li>
  {/each}
  {#each { length: 3 - places.length }, index (index)}
    <li class="vacant" aria-hidden="true">
      <span class="face"><span class="place">{places.length + index + 1}</span></span>
      <span class="step"></span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 170px));
    gap: 6px;
    align-items: end;
    justify-content: center;
    margin: 0 0 6px;
    padding: 10px 6px 0;
    border-bottom: 1px solid var(--line);
    list-style: none;
  }

  li {
    --face: 56px;
    grid-row: 1;
  }

  li:nth-child(1) {
    --metal: #ecc35c;
    --face: 68px;
    --step: 54px;
    grid-column: 2;
  }

  li:nth-child(2) {
    --metal: #cdd5dd;
    --step: 43px;
    grid-column: 1;
  }

  li:nth-child(3) {
    --metal: #dd9a60;
    --step: 34px;
    grid-column: 3;
  }

  a,
  .vacant {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    border-radius: 10px;
    color: inherit;
    text-decoration: none;
  }

  .face {
    position: relative;
    width: var(--face);
    margin-bottom: 10px;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--metal);
  }

  .vacant {
    opacity: 0.35;
  }

  .vacant .face {
    height: var(--face);
    margin-bottom: 54px;
  }

  .place {
    position: absolute;
    bottom: -10px;
    left: calc(50% - 11px);
    width: 22px;
    border-radius: 50%;
    background: var(--metal);
    color: var(--on-brass);
    font: 700 0.8125rem/22px var(--font-display);
    text-align: center;
  }

  bdi {
    max-width: 100%;
    overflow: hidden;
    font-size: 0.9375rem;
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
    text-overflow: ellipsis;
  }

  [aria-current] bdi {
    color: var(--brass);
  }

  .rank {
    display: flex;
    height: 18px;
    margin-block: 1px 6px;
  }

  .step {
    display: grid;
    place-items: center;
    width: 100%;
    height: var(--step);
    border-top: 2px solid var(--metal);
    border-radius: 8px 8px 0 0;
    background: linear-gradient(color-mix(in srgb, var(--metal) 22%, transparent), transparent);
    font-size: 1.125rem;
  }
</style>
