<!-- @component How the game ended. It lies over the table, and fills the window. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import Avatar from "../../art/Avatar.svelte";
  import { playSound, vibrate } from "../../art/sound.ts";
  import type { Frame, Seat } from "../../game/boundary.ts";
  import Scoreboard from "../../score/Scoreboard.svelte";
  import ScoreButton from "../../score/ScoreButton.svelte";
  import { changing } from "../../ui/presses.ts";
  import { animations } from "../stage/pace.ts";
  import Durak from "./Durak.svelte";
  import MatchEnd from "./MatchEnd.svelte";
  import { describeResult, resultsOf } from "./outcome.ts";
  import Standings from "./Standings.svelte";

  interface Props {
    frame: Frame;
    /** More about the game, after the finishing order. */
    children?: Snippet;
    /** The children are a line or two, and need no column of their own. */
    brief?: boolean;
    /** Buttons, always in reach. */
    actions?: Snippet;
    /** One more button in reach. Its place is kept, so the others stay put if it comes late. */
    review?: Snippet;
  }

  const { frame, children, brief = false, actions, review }: Props = $props();
  const id = $props.id();

  const { outcome, score, players } = $derived(frame);
  const words = $derived(outcome && describeResult(frame, outcome));
  const avatarOf = (seat: Seat) => frame.players[seat]?.avatar ?? "";

  let heading = $state<HTMLElement>();

  onMount(() => {
    heading?.focus();
    if (words?.fate) playSound(words.fate);
    if (words?.fate === "win") vibrate("win");
  });
</script>

{#if outcome && words}
  {const wearer = $derived(outcome.holders[0])}
  <div class={["scrim", { animated: animations() === "full" }]}>
    <div class={["result", { brief }]} data-testid="result" role="dialog" aria-labelledby={id}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <div class="body" tabindex="0" role="group" aria-labelledby={id}>
        <div class="outcome">
          <header>
            <div class="portraits">
              {#if score?.over}<MatchEnd {frame} {outcome} {score} />{:else}
                {#each words.duraks as seat (seat)}
                  <Durak
                    avatar={avatarOf(seat)}
                    epaulettes={seat === wearer ? outcome.epaulettes : []}
                  />
                {:else}
                  {#each resultsOf(frame, outcome) as result, seat (seat)}
                    {#if result === "drawn"}<div class="even">
                        <Avatar id={avatarOf(seat)} />
                      </div>{/if}
                  {/each}
                {/each}
              {/if}
            </div>
            <div class="words">
              <h2 {id} class={words.fate} tabindex="-1" bind:this={heading}>{words.headline}</h2>
              {#each words.details as detail (detail)}<p>{detail}</p>{/each}
            </div>
          </header>
          {#if score?.over}
            <Scoreboard {score} {players} seat={frame.seat} />
          {:else}
            <Standings {frame} {outcome} />
            {#if score}<ScoreButton {score} {players} seat={frame.seat} />{/if}
          {/if}
        </div>
        <div class="more">{@render children?.()}</div>
      </div>
      {#if actions}
        <div class="actions" {@attach changing()}>
          {#if review}<div class="review">{@render review()}</div>{/if}
          {@render actions()}
        </div>
      {/if}
    </div>
  </div>
{/if}

<style>
  .scrim {
    position: fixed;
    inset: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: max(10px, env(safe-area-inset-top)) max(10px, env(safe-area-inset-right))
      max(10px, env(safe-area-inset-bottom)) max(10px, env(safe-area-inset-left));
    background: #06120db8;
  }

  .result {
    display: flex;
    flex-direction: column;
    width: min(100%, 440px);
    max-height: 100%;
    overflow: hidden;
    border: 1px solid #ecc36b4d;
    border-radius: 22px;
    background: var(--panel);
    box-shadow: 0 20px 60px #000a;
  }

  .animated .result {
    animation: rise 280ms ease-out;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px 20px;
    padding: 14px 16px;
    overflow-y: auto;
    outline-offset: -3px;
  }

  header,
  .words {
    display: grid;
    gap: 4px;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .portraits {
    display: grid;
    grid-auto-columns: minmax(0, clamp(104px, 40vh - 150px, 190px));
    grid-auto-flow: column;
    justify-content: center;
    margin-bottom: 8px;
    border-bottom: 1px solid #ecc36b4d;
    background: radial-gradient(farthest-side at bottom, #ecc36b2e, transparent);
  }

  .even {
    width: min(90%, 88px);
    margin: 12px auto;
  }

  h2 {
    font-size: 1.7rem;
  }

  h2.win {
    color: var(--brass);
  }

  header p {
    color: var(--ink-soft);
  }

  .outcome,
  .more {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    padding: 12px 16px;
    border-top: 1px solid var(--line);
  }

  .actions > :global(:not(.icon)) {
    flex: 1 1 auto;
  }

  .actions > .review {
    display: grid;
    flex: 0 0 100%;
    min-height: 48px;
  }

  @media (orientation: landscape) and (min-width: 520px) {
    .result {
      width: min(100%, 780px);
    }

    .actions > .review {
      flex-basis: clamp(220px, 43%, 284px);
    }
  }

  @media (orientation: landscape) and (min-width: 600px) {
    .body {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }

    .outcome {
      position: sticky;
      top: 0;
      align-self: start;
    }

    .more {
      align-self: center;
    }
  }

  @media (height > 560px) {
    .brief {
      width: min(100%, 440px);
    }

    .brief .body {
      grid-template-columns: minmax(0, 1fr);
    }

    .brief .outcome {
      position: static;
    }
  }

  /* On a short phone the words stand beside the portraits, which leaves room for what follows. */
  @media (orientation: portrait) and (max-height: 740px) {
    header {
      grid-template-columns: fit-content(39%) minmax(0, 1fr);
      gap: 10px;
      align-items: center;
    }

    .portraits {
      grid-auto-columns: minmax(0, 104px);
      margin-bottom: 0;
    }

    .words {
      gap: 2px;
      line-height: 1.25;
    }

    h2 {
      font-size: 1.35rem;
    }
  }

  @media (orientation: landscape) and (max-height: 560px) {
    .portraits {
      grid-auto-columns: minmax(0, 88px);
      margin-bottom: 0;
    }

    .outcome {
      gap: 6px;
    }

    header,
    .words {
      gap: 0;
    }

    h2 {
      font-size: 1.35rem;
    }

    .actions {
      padding-block: 8px;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 24px;
    }
  }
</style>
