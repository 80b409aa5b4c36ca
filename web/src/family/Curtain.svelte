<!-- @component Stands in place of the table between two people, and shows only what is public. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Eye from "@lucide/svelte/icons/eye";
  import Avatar from "../art/Avatar.svelte";
  import CardLabel from "../art/CardLabel.svelte";
  import Felt from "../art/Felt.svelte";
  import { suitName } from "../art/names.ts";
  import Suit from "../art/Suit.svelte";
  import { t } from "../i18n/index.ts";
  import { briefRequest, nameOf } from "../table/words.ts";
  import { changing } from "../ui/presses.ts";
  import type { Curtain } from "./host.svelte.ts";
  import { linesOf } from "./news.ts";

  interface Props {
    curtain: Curtain;
    onlift: () => void;
    onmenu: () => void;
  }

  const { curtain, onlift, onmenu }: Props = $props();
  const id = $props.id();

  const { seat, frame, news } = $derived(curtain);
  const { board } = $derived(frame);
  const name = $derived(nameOf(seat, frame));
  const lines = $derived(linesOf(news, frame));

  let settled = $state(false);
</script>

<section data-testid="curtain" aria-labelledby="{id}-name">
  <Felt />
  <button class="button icon menu" aria-label={t("game.menu")} onclick={() => onmenu()}>
    <ArrowLeft />
  </button>
  <div class="sheet">
    <header>
      <div class="face"><Avatar id={frame.players[seat]?.avatar ?? ""} /></div>
      <!-- The focus goes to the name and not the button, so no key that is still down lifts it. -->
      <h1 id="{id}-name" tabindex="-1" {@attach (heading) => heading.focus()}>
        <small>{t("family.pass")}</small>
        <bdi data-testid="awaited">{name}</bdi>
      </h1>
      <p class="request">{briefRequest(board)}</p>
    </header>

    <div class="panel news">
      <h2 id="{id}-news">{t("family.news")}</h2>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <ol
        tabindex="0"
        aria-labelledby="{id}-news"
        data-testid="news"
        {@attach (list) => list.scrollTo(0, list.scrollHeight)}
      >
        {#each lines as { text, cards, target, ends }, index (index)}
          <li class={{ ends }}>
            {text}
            {#each cards ?? [] as card (card)}<CardLabel {card} />{/each}
            {#if target}{t("coach.move.on")}<CardLabel card={target} />{/if}
          </li>
        {:else}
          <li class="hint">{t("family.noNews")}</li>
        {/each}
      </ol>
      <p class="hint facts">
        <span class="trump"><Suit suit={board.trump} coloured /></span>
        {t("family.facts", { trump: suitName(board.trump), stock: board.stock })}
      </p>
    </div>

    <button
      class="button primary lift"
      data-testid="lift"
      aria-disabled={!settled}
      onclick={() => settled && onlift()}
      {@attach changing({ onsettle: (is) => (settled = is) })}
    >
      <Eye size={22} aria-hidden="true" />{t("family.lift", { name })}
    </button>
  </div>
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: max(16px, env(safe-area-inset-top)) max(16px, env(safe-area-inset-right))
      max(16px, env(safe-area-inset-bottom)) max(16px, env(safe-area-inset-left));
  }

  .menu {
    position: absolute;
    z-index: 1;
    top: max(4px, env(safe-area-inset-top));
    left: max(4px, env(safe-area-inset-left));
    border: 5px solid transparent;
    border-radius: 50%;
    background: #0004 padding-box;
  }

  .sheet {
    position: relative;
    display: grid;
    grid-template: "who" auto "news" minmax(0, 1fr) "lift" auto / minmax(0, 1fr);
    gap: 16px;
    width: min(100%, 480px);
    height: min(100%, 860px);
  }

  header {
    display: grid;
    grid-area: who;
    gap: 8px;
    place-items: center;
    align-content: center;
    padding-top: 2dvh;
    text-align: center;
    text-shadow: 0 1px 4px #0008;
  }

  .face {
    width: clamp(56px, 14dvh, 150px);
    border-radius: 50%;
    box-shadow:
      0 0 0 3px var(--brass),
      var(--shadow);
  }

  h1 {
    display: grid;
    font-size: clamp(1.6rem, 5dvh, 2.8rem);
    overflow-wrap: anywhere;
  }

  small {
    font: 500 1rem/1.5 var(--font);
  }

  .request {
    padding: 0.2em 0.9em;
    border-radius: 1em;
    background: var(--ground);
    color: var(--brass);
    font-weight: 650;
  }

  .news {
    grid-area: news;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    align-self: start;
    max-height: 100%;
    padding: 12px 16px;
  }

  ol {
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }

  li,
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.3em;
    align-items: center;
    padding: 3px 1px;
    overflow-wrap: anywhere;
  }

  .ends {
    color: var(--brass);
    font-weight: 600;
  }

  .facts {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  .trump {
    display: inline-flex;
    padding: 0.2em;
    border-radius: 0.3em;
    background: var(--paper);
  }

  .lift {
    grid-area: lift;
    min-height: 64px;
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }

  .lift > :global(svg) {
    flex: none;
  }

  @media (min-aspect-ratio: 5/4) {
    .sheet {
      grid-template: "who news" minmax(0, 1fr) "lift news" auto / minmax(0, 1fr) minmax(0, 1fr);
      gap: 12px 28px;
      width: min(100%, 880px);
      height: min(100%, 460px);
    }

    .news {
      align-self: stretch;
    }
  }
</style>
