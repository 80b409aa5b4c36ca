<!-- @component How to install on an iPhone. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share";
  import SquarePlus from "@lucide/svelte/icons/square-plus";
  import type { Snippet } from "svelte";
  import { t } from "../i18n/index.ts";

  /** `copy` is the button that takes the profile along. */
  const { copy }: { copy: Snippet } = $props();
</script>

<ol>
  <li><div>{@render copy()}</div></li>
  <li>
    <p>{t("install.step.share")}</p>
    <Share size={22} />
  </li>
  <li>
    <p>{t("install.step.add")}</p>
    <SquarePlus size={22} />
  </li>
  <li><p>{t("install.step.open")}</p></li>
</ol>

<style>
  ol {
    display: grid;
    gap: 12px;
    margin: 4px 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 10px;
    align-items: baseline;
    counter-increment: step;
  }

  li::before {
    width: 1.75em;
    border-radius: 50%;
    background: var(--ground);
    color: var(--brass);
    font-weight: 700;
    line-height: 1.75;
    text-align: center;
    content: counter(step);
  }

  li > :global(svg) {
    align-self: center;
    color: var(--focus);
  }
</style>
