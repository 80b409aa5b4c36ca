<!-- @component Blocking and reporting another player. Nobody is offered it against themselves. -->
<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import Flag from "@lucide/svelte/icons/flag";
  import { t } from "../../i18n/index.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import { Blocks } from "./blocks.svelte.ts";
  import ReportForm from "./ReportForm.svelte";

  interface Props {
    guest: string;
    /** The game that a report is about. */
    game?: string;
    /** The player has been blocked or unblocked. */
    onchange?: () => void;
  }

  const { guest, game, onchange }: Props = $props();

  const blocks = new Blocks();
  const blocked = $derived(blocks.has(guest));
  let report = $state<"writing" | "sent">();

  async function toggle(): Promise<void> {
    await blocks.set(guest, !blocked);
    onchange?.();
  }
</script>

{#if connection.guest && connection.guest.id !== guest}
  <div class="protection">
    {#if report === "writing"}
      <ReportForm {guest} {game} onclose={(sent) => (report = sent ? "sent" : undefined)} />
    {:else}
      <div class="pair">
        <button class="button" data-testid="block" disabled={!blocks.list} onclick={toggle}>
          <Ban size={18} />{t(blocked ? "safety.unblock" : "safety.block")}
        </button>
        <button class="button" data-testid="report" onclick={() => (report = "writing")}>
          <Flag size={18} />{t("safety.report")}
        </button>
      </div>
    {/if}
    <p class="hint" role="status">
      {#if report === "sent"}{t("safety.report.sent")}{/if}
      {#if blocked && report !== "writing"}{t("safety.blocked")}{/if}
    </p>
  </div>
{/if}

<style>
  .protection {
    display: grid;
    gap: 6px;
  }

  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .button {
    flex: 1 1 auto;
    padding-inline: 8px;
    font-size: 0.9375rem;
  }
</style>
