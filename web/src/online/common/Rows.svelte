<!-- @component A list of people or places, each on a dark strip. Its content is `li` elements. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<ul>{@render children()}</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0;
    padding: 0;
  }

  ul > :global(li) {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 60px;
    padding: 6px 6px 6px 8px;
    border-radius: 12px;
    background: #0000002e;
  }

  ul > :global(li > a:not(.button)) {
    display: flex;
    flex: 1;
    gap: 12px;
    align-items: center;
    min-width: 0;
    color: inherit;
    text-decoration: none;
  }

  ul > :global(li > .button) {
    flex: none;
  }

  ul > :global(li > .button:not(.icon)) {
    padding-inline: 0.8em;
  }

  ul > :global(li > .icon) {
    width: 44px;
    border: 0;
    background: none;
  }
</style>
