<!-- @component Opens a notebook, and shows how its reviews of past games are getting on. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../i18n/index.ts";
  import Meter from "../ui/Meter.svelte";
  import type { Notebook } from "./notebook.svelte.ts";

  const { notebook }: { notebook: Notebook } = $props();
  const { progress, failure, unreviewed } = $derived(notebook);

  onMount(() => {
    void notebook.open();
    return () => notebook.close();
  });
</script>

{#if progress}
  {const label = $derived(t("progress.reviewing", { ...progress, done: progress.done + 1 }))}
  <div data-testid="backlog">
    <p class="hint">{label}</p>
    <Meter value={progress.done / progress.total} {label} />
  </div>
{:else if unreviewed > 0}
  <div>
    {#if failure}<p role="alert">{t(failure.key)}</p>{/if}
    <button class="button" onclick={() => notebook.review()}>
      {t("progress.more", { count: unreviewed })}
    </button>
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 6px;
  }
</style>
