<!-- @component The puzzles of one variant and grade: how many are solved, and a way to each. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Star from "@lucide/svelte/icons/star";
  import X from "@lucide/svelte/icons/x";
  import type { Shelf } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import Meter from "../ui/Meter.svelte";
  import { isSolved, markOf, type Mark } from "./progress.ts";

  interface Props {
    shelf: Shelf;
    open: boolean;
    ontoggle: () => void;
  }

  const { shelf, open, ontoggle }: Props = $props();

  const ICONS = { missed: X, solved: Check, flawless: Star };
  const LEGEND = ["flawless", "solved", "missed"] as const;

  const name = $derived(t(`puzzles.grade.${shelf.grade}`));
  const solved = $derived(shelf.ids.filter(isSolved).length);
  const total = $derived(shelf.ids.length);
  const next = $derived(shelf.ids.find((id) => !isSolved(id)));
</script>

{#snippet icon(mark: Mark)}
  {#if mark !== "new"}
    {const Icon = $derived(ICONS[mark])}
    <Icon size={13} strokeWidth={3} aria-hidden="true" />
  {/if}
{/snippet}

<section class="panel" data-testid="shelf-{shelf.grade}">
  <header>
    <h2>
      <button aria-expanded={open} onclick={ontoggle}>
        <span class="name">{name}<ChevronDown size={18} aria-hidden="true" /></span>
        <span class="hint">{t("puzzles.solvedOf", { solved, total })}</span>
        <Meter value={solved / total} />
      </button>
    </h2>
    {#if next}
      <a class="button" href="#/puzzle/{next}" aria-label="{t('puzzles.solve')}: {name}">
        {t("puzzles.solve")}
      </a>
    {/if}
  </header>
  {#if open}
    <p class="hint">{t(`puzzles.about.${shelf.grade}`)}</p>
    <ol>
      {#each shelf.ids as id, index (id)}
        {const mark = $derived(markOf(id))}
        {const label = $derived(t("puzzles.number", { number: index + 1 }))}
        <li>
          <a class={mark} href="#/puzzle/{id}" aria-label="{label}: {t(`puzzles.mark.${mark}`)}">
            {index + 1}{@render icon(mark)}
          </a>
        </li>
      {/each}
    </ol>
    <p class="hint legend">
      {#each LEGEND as mark (mark)}
        <span>{@render icon(mark)} {t(`puzzles.mark.${mark}`)}</span>
      {/each}
    </p>
  {/if}
</section>

<style>
  .panel {
    gap: 10px;
    padding-block: 12px;
  }

  header {
    display: flex;
    gap: 16px;
    align-items: center;
  }

  h2 {
    flex: 1;
    font-size: 1.1rem;
  }

  button {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 8px 4px;
    align-items: baseline;
    align-content: center;
    width: 100%;
    min-height: 48px;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    cursor: pointer;
  }

  button > :global(:last-child) {
    grid-column: 1 / -1;
  }

  button .hint {
    font-family: var(--font);
    font-weight: 400;
  }

  .name :global(svg) {
    margin-left: 4px;
    color: var(--ink-soft);
    vertical-align: -3px;
  }

  [aria-expanded="true"] .name :global(svg) {
    rotate: 180deg;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(44px, 1fr));
    gap: 5px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li a {
    display: grid;
    place-content: center;
    justify-items: center;
    height: 44px;
    border-radius: 9px;
    background: #0000004d;
    color: var(--ink);
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.2;
    text-decoration: none;
  }

  li .missed {
    color: var(--bad);
  }

  li .solved {
    background: var(--good);
    color: var(--ground);
  }

  li .flawless {
    background: var(--brass);
    color: var(--on-brass);
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
  }
</style>
