<!-- @component How many of the player's own errors wait to be solved today. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../i18n/index.ts";
  import type { Notebook } from "../notebook.svelte.ts";
  import { todaysSchedule } from "./tries.ts";

  const { notebook, children }: { notebook: Notebook; children?: Snippet } = $props();
  const { due, wait, learnt } = $derived(todaysSchedule(notebook.games));
</script>

<section class="panel" data-testid="due">
  <h2>{t("mistakes.title")}</h2>
  {#if due.length > 0}
    <p>{t("mistakes.due", { count: due.length })}</p>
    <a class="button primary" href="#/mistakes">{t("mistakes.solve")}</a>
  {:else if notebook.loaded && !notebook.progress}
    <p>{wait === null ? t("mistakes.none") : t("mistakes.later", { days: wait })}</p>
  {/if}
  {@render children?.()}
  <p class="hint">
    {t("mistakes.about")}
    {#if learnt > 0}{t("mistakes.learnt", { count: learnt })}{/if}
  </p>
</section>
