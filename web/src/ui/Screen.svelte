<!-- @component A scrolling screen with a title and a way back. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import { t } from "../i18n/index.ts";
  import { back } from "./router.svelte.ts";

  interface Props {
    title: string;
    children: Snippet;
    /** Buttons beside the title. */
    tools?: Snippet;
    /** Stays at the bottom, under the thumb. */
    footer?: Snippet;
    /** Room for two columns on a desktop. */
    wide?: boolean;
    onback?: () => void;
  }

  const { title, children, tools, footer, wide = false, onback = back }: Props = $props();
</script>

<main class={{ wide }}>
  <header>
    <button class="button icon" aria-label={t("app.back")} onclick={() => onback()}>
      <ArrowLeft />
    </button>
    <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>{title}</h1>
    {@render tools?.()}
  </header>
  <div class="content">{@render children()}</div>
  {#if footer}
    <footer>{@render footer()}</footer>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    max-width: 680px;
    min-height: 100dvh;
    margin-inline: auto;
    padding-inline: max(12px, env(safe-area-inset-left)) max(12px, env(safe-area-inset-right));
  }

  .wide {
    max-width: 1080px;
  }

  header {
    display: flex;
    gap: 12px;
    align-items: center;
    padding-block: max(12px, env(safe-area-inset-top)) 12px;
  }

  h1 {
    flex: 1;
    min-width: 0;
    font-size: 1.45rem;
    overflow-wrap: anywhere;
  }

  .content {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
    padding-bottom: max(20px, env(safe-area-inset-bottom));
  }

  footer {
    position: sticky;
    z-index: 2;
    bottom: 0;
    display: grid;
    gap: 8px;
    padding-block: 16px max(12px, env(safe-area-inset-bottom));
    background: linear-gradient(transparent, var(--ground) 14px);
  }

  /* A control that takes the focus must not stop under the footer. */
  :global(html):has(footer) {
    scroll-padding-bottom: 100px;
  }

  @media (min-width: 800px) and (min-height: 600px) {
    header {
      padding-block: 28px 20px;
    }

    .content {
      flex: none;
    }

    footer {
      padding-inline: max(0px, 50% - 200px);
    }
  }
</style>
