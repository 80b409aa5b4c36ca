<!-- @component A way from the Learn screen to another, with a line on what is there. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import Check from "@lucide/svelte/icons/check";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { t } from "../i18n/index.ts";

  interface Props {
    /** The address, less `#/`. */
    to: string;
    icon: LucideIcon;
    title: string;
    about: string;
    done?: boolean;
  }

  const { to, icon: Icon, title, about, done = false }: Props = $props();
</script>

<a class="button" href="#/{to}" data-testid={to}>
  <Icon size={26} aria-hidden="true" />
  <span>{title}<span class="hint">{about}</span></span>
  {#if done}
    <Check size={20} color="var(--good)" role="img" aria-label={t("lessons.done")} />
  {:else}
    <ChevronRight size={20} aria-hidden="true" />
  {/if}
</a>

<style>
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 14px;
    padding: 10px 10px 10px 16px;
    background: var(--panel);
  }

  a > :global(svg:first-child) {
    color: var(--brass);
  }

  .hint {
    display: block;
    font-weight: 400;
  }
</style>
