<!-- @component Stands in for a query's value: a spinner, or why the query failed. -->
<script lang="ts">
  import CloudOff from "@lucide/svelte/icons/cloud-off";
  import SearchX from "@lucide/svelte/icons/search-x";
  import { t } from "../i18n/index.ts";
  import type { Refused } from "../online/connection/refused.ts";
  import { server } from "../online/connection/server.svelte.ts";
  import Spinner from "../ui/Spinner.svelte";

  interface Props {
    problem: Refused | null;
    onretry: () => void;
    /** What to say if there is no such thing. */
    missing?: string;
  }

  const { problem, onretry, missing }: Props = $props();
</script>

{#if !problem}
  <p class="waiting" role="status"><Spinner />{t("ranking.loading")}</p>
{:else}
  <section class="panel" role="status" data-testid="trouble">
    {#if missing && ["not_found", "bad_message"].includes(problem.code)}
      <SearchX size={40} strokeWidth={1.5} />
      <p>{missing}</p>
    {:else}
      <CloudOff size={40} strokeWidth={1.5} />
      <p>{t(server.reach === "none" ? "online.none.title" : problem.key)}</p>
      <button class="button" onclick={() => onretry()}>{t("app.retry")}</button>
    {/if}
  </section>
{/if}

<style>
  .panel {
    justify-items: center;
    padding-block: 28px;
    color: var(--ink-soft);
    text-align: center;
  }

  .waiting {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: center;
    padding-block: 48px;
    color: var(--ink-soft);
    animation: appear 0s 0.4s backwards;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
