<!-- @component One of the few ways from the online screen to another, as an icon over a word. -->
<script lang="ts">
  import type { Component } from "svelte";

  interface Props {
    href: string;
    label: string;
    icon: Component<{ size: number }>;
    testid: string;
    /** How many things wait there. */
    news?: number;
  }

  const { href, label, icon: Icon, testid, news = 0 }: Props = $props();
</script>

<a class="button" {href} data-testid={testid}>
  <Icon size={22} />{label}
  {#if news}<span>{news}</span>{/if}
</a>

<style>
  a {
    position: relative;
    flex: 1 1 0;
    flex-direction: column;
    gap: 2px;
    padding: 10px 4px 8px;
    font-size: 0.875rem;
  }

  span {
    position: absolute;
    top: 4px;
    left: calc(50% + 12px);
    min-width: 18px;
    padding-inline: 5px;
    border-radius: 9px;
    background: var(--brass);
    color: var(--on-brass);
    font-size: 0.75rem;
    line-height: 18px;
    text-align: center;
  }
</style>
