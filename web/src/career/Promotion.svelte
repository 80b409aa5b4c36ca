<!-- @component The ceremony: the old shoulder boards come off, and the new ones go on. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Insignia from "../art/Insignia.svelte";
  import { playSound } from "../art/sound.ts";
  import { t } from "../i18n/index.ts";
  import { animations } from "../table/stage/pace.ts";

  const { from, to }: { from: string; to: string } = $props();

  /** The game's own tune comes first. */
  const FANFARE_MS = 1100;

  onMount(() => {
    const timer = setTimeout(() => playSound("promotion"), FANFARE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet board()}
  <span class="board">
    <span class="old"><Insignia rank={from} /></span>
    <span class="new"><Insignia rank={to} /></span>
  </span>
{/snippet}

<div
  class={["promotion", { animated: animations() === "full" }]}
  style:--cue="{FANFARE_MS}ms"
  role="status"
  data-testid="promotion"
>
  <span class="rays"></span>
  {@render board()}
  <p>
    <span class="label">{t("career.promoted")}</span>
    <strong>{t(`ranks.${to}`)}</strong>
    <span class="visually-hidden">{t("career.promoted.from", { rank: t(`ranks.${from}`) })}</span>
  </p>
  {@render board()}
</div>

<style>
  .promotion {
    position: relative;
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 12px 22px;
    overflow: hidden;
    border: 1px solid var(--brass);
    border-radius: 12px;
    background: radial-gradient(ellipse at center, #8c1f27, #4a1016);
    isolation: isolate;
  }

  .rays {
    position: absolute;
    z-index: -1;
    top: 50%;
    left: 50%;
    width: 130%;
    aspect-ratio: 1;
    background: repeating-conic-gradient(#ecc36b24 0 7.5deg, transparent 0 15deg);
    translate: -50% -50%;
    mask: radial-gradient(closest-side, transparent 8%, #000 40%, transparent);
  }

  .board {
    display: grid;
    flex: none;
    filter: drop-shadow(0 3px 5px #0009);
    rotate: -9deg;
  }

  .board:last-child {
    rotate: 9deg;
  }

  .board > span {
    grid-area: 1 / 1;
    width: 36px;
    height: 90px;
  }

  .old {
    opacity: 0;
  }

  p {
    display: grid;
    flex: 1;
    gap: 2px;
    text-align: center;
  }

  .label {
    color: var(--brass);
    font-size: 0.75rem;
    font-weight: 650;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }

  strong {
    font: 700 1.5rem/1.1 var(--font-display);
    text-shadow: 0 2px 6px #0008;
  }

  @media (max-height: 740px) {
    .promotion {
      padding-block: 8px;
    }

    .board > span {
      width: 26px;
      height: 65px;
    }
  }

  .animated .old {
    animation: off 400ms calc(var(--cue) - 350ms) ease-in backwards;
  }

  .animated .new {
    animation: on 600ms var(--cue) cubic-bezier(0.2, 1.4, 0.4, 1) backwards;
  }

  .animated strong {
    animation: on 600ms calc(var(--cue) + 250ms) ease-out backwards;
  }

  .animated .rays {
    animation: shine 4s var(--cue) ease-out backwards;
  }

  @keyframes off {
    from {
      opacity: 1;
    }
    to {
      translate: 0 60px;
    }
  }

  @keyframes on {
    from {
      opacity: 0;
      scale: 1.9;
    }
  }

  @keyframes shine {
    from {
      opacity: 0;
      rotate: -45deg;
    }
    15% {
      opacity: 1;
    }
  }
</style>
