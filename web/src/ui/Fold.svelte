<!-- @component A panel of choices that most players leave folded away. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    hint: string;
    testid: string;
    children: Snippet;
  }

  const { title, hint, testid, children }: Props = $props();
</script>

<details>
  <summary data-testid={testid}>
    <span>
      <b>{title}</b>
      <span class="hint">{hint}</span>
    </span>
    <ChevronDown aria-hidden="true" />
  </summary>
  <div class="options">{@render children()}</div>
</details>

<style>
  details {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  summary {
    display: flex;
    gap: 14px;
    align-items: center;
    padding: 12px 16px;
    border-radius: inherit;
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary > span {
    display: grid;
    flex: 1;
  }

  [open] > summary > :global(svg) {
    rotate: 180deg;
  }

  .options {
    display: grid;
    gap: 14px;
    padding: 4px 16px 16px;
  }
</style>
