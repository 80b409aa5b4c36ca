<!-- @component The quick matches that others are waiting for, the nearest to their deal first. -->
<script lang="ts">
  import type { Wish } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import { searchFor } from "../connection/search.svelte.ts";
  import { describeSearch } from "./searchWords.ts";

  const { wishes = [], onchoose }: { wishes?: Wish[]; onchoose: (wish: Wish) => void } = $props();

  /** On a busy server someone waits for every kind of game. */
  const MOST = 2;

  const missing = ({ players, waiting }: Wish): number => players - waiting;
  const shown = $derived([...wishes].sort((a, b) => missing(a) - missing(b)).slice(0, MOST));
</script>

{#each shown as wish (`${wish.variant} ${wish.players} ${wish.teams}`)}
  <button class="button" data-testid="seeking" onclick={() => onchoose(wish)}>
    <span>
      {describeSearch(searchFor(wish))}
      <span class="hint">{t("online.quick.others", { count: wish.waiting })}</span>
    </span>
    <b>{t("online.join")}</b>
  </button>
{/each}

<style>
  .button {
    justify-content: space-between;
    padding: 8px 14px;
    line-height: 1.3;
    text-align: start;
  }

  .hint {
    display: block;
    font-weight: 400;
  }

  b {
    color: var(--brass);
    font-weight: 600;
  }
</style>
