<!-- @component A small table that follows every setting: the player is to beat an eight. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { fly } from "svelte/transition";
  import Avatar from "../art/Avatar.svelte";
  import CardBack from "../art/CardBack.svelte";
  import CardFace from "../art/CardFace.svelte";
  import Felt from "../art/Felt.svelte";
  import { playerName } from "../art/names.ts";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { sortHand } from "../table/layout/sort.ts";
  import { animations, FLIGHT, tempo } from "../table/stage/pace.ts";

  const AS_DRAWN = ["QC", "7H", "AS", "10D", "6C", "KH", "9S"];
  const PLAYABLE = ["QC", "7H", "KH"];

  const hand = $derived(sortHand(AS_DRAWN, "H", settings));
  const travels = $derived(animations() === "full");
  const duration = $derived(animations() === "off" ? 0 : FLIGHT * tempo());
</script>

<div class="preview" role="img" aria-label={t("settings.preview")} data-testid="preview">
  <Felt />
  <span class="card trump"><CardFace card="JH" /></span>
  <span class="card stock"><CardBack /></span>
  <!-- The attack is made again whenever the pace changes. -->
  {#key `${settings.speed} ${animations()}`}
    <span
      class="card attack"
      in:fly|global={{ x: travels ? 140 : 0, y: travels ? -60 : 0, duration }}
    >
      <CardFace card="8C" />
    </span>
  {/key}
  <span class="player">
    <span class="portrait"><Avatar id={settings.avatar} /></span>
    <span class="name">{playerName({ ...settings, bot: null })}</span>
  </span>
  <span class={["near", { mirrored: settings.leftHanded }]}>
    <span class="hand">
      {#each hand as card (card)}
        <span
          class={["card", { lifted: settings.highlight && PLAYABLE.includes(card) }]}
          animate:flip={{ duration: travels ? duration : 0 }}
        >
          <CardFace {card} />
        </span>
      {/each}
    </span>
    <span class="action">{t("settings.preview.take")}</span>
  </span>
</div>

<style>
  /* Lengths are in hundredths of the width, so the scene scales as one. */
  .preview {
    position: relative;
    aspect-ratio: 100 / 44;
    overflow: clip;
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--line);
    container-type: inline-size;
    user-select: none;
  }

  .card {
    position: absolute;
    width: 12.5cqw;
    border-radius: 8% / 5.7%;
    box-shadow: 0 1px 4px #0008;
  }

  .stock {
    top: 3cqw;
    left: 4cqw;
  }

  .trump {
    top: 3cqw;
    left: 12cqw;
    rotate: 90deg;
  }

  .attack {
    top: 2.5cqw;
    left: 44cqw;
    rotate: -4deg;
  }

  .player {
    position: absolute;
    top: 3cqw;
    right: 1cqw;
    display: grid;
    justify-items: center;
    width: 32cqw;
    font-size: 3.6cqw;
    font-weight: 600;
  }

  .portrait {
    width: 12cqw;
  }

  .name {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .near {
    position: absolute;
    inset: auto 3cqw -4cqw;
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .mirrored {
    flex-direction: row-reverse;
  }

  .hand {
    display: flex;
    padding-left: 7cqw;
  }

  .hand .card {
    position: relative;
    width: 16cqw;
    margin-left: -7cqw;
  }

  .lifted {
    top: -2.5cqw;
  }

  .action {
    width: 20cqw;
    padding-block: 2.2cqw;
    border-radius: 2.8cqw;
    background: var(--brass);
    color: var(--on-brass);
    font-size: 4cqw;
    font-weight: 700;
    text-align: center;
  }

  /* Beside the controls there is room for more of the table. */
  @media (min-width: 720px) {
    .preview {
      aspect-ratio: 100 / 72;
    }

    .attack {
      top: 19cqw;
      left: 42cqw;
      width: 16cqw;
    }

    .near {
      bottom: 3cqw;
    }
  }
</style>
