<!-- @component The fun fact, on a slip of paper with the cards that it is about. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import CardFace from "../art/CardFace.svelte";
  import type { Fact } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { factText } from "../profile/words.ts";

  const { fact }: { fact: Fact } = $props();
</script>

<div class="fact" data-testid="fun-fact" data-kind={fact.kind}>
  <div class="words">
    <h3>{t("facts.title")}</h3>
    <p>{factText(fact)}</p>
  </div>
  <div class="cards" aria-hidden="true">
    {#each fact.cards as card, index (card)}
      <span style:rotate="{4 * (index - (fact.cards.length - 1) / 2)}deg"><CardFace {card} /></span>
    {:else}
      <Lightbulb size={32} strokeWidth={1.5} />
    {/each}
  </div>
</div>

<style>
  .fact {
    display: flex;
    gap: 12px;
    align-items: center;
    padding: 10px 14px 10px 12px;
    border-radius: 12px;
    background: #f1e6cb;
    color: #2a2212;
  }

  .words {
    flex: 1;
  }

  h3 {
    margin-bottom: 2px;
    color: #7d2a1c;
    font-size: 0.8125rem;
  }

  p {
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  .cards {
    display: flex;
    flex: none;
    color: #7d2a1c;
  }

  .cards span {
    width: 42px;
    filter: drop-shadow(0 1px 1.5px #0006);
  }

  .cards span + span {
    margin-left: -28px;
  }
</style>
