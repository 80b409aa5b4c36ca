<!-- @component A finished game on the table, to step through. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Eye from "@lucide/svelte/icons/eye";
  import Share from "@lucide/svelte/icons/share-2";
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import { onDestroy } from "svelte";
  import BoardButton from "../board/BoardButton.svelte";
  import BoardLayer from "../board/BoardLayer.svelte";
  import type { Proof, Seat } from "../game/boundary.ts";
  import { houseRules } from "../game/rules.ts";
  import { t } from "../i18n/index.ts";
  import DealProof from "../profile/DealProof.svelte";
  import { INTACT } from "../profile/verdicts.ts";
  import { python } from "../python/python.svelte.ts";
  import ShareSheet from "../sharing/ShareSheet.svelte";
  import { download } from "../storage/download.ts";
  import { describeOutcome } from "../table/result/outcome.ts";
  import type { Playback } from "../table/stage/playback.svelte.ts";
  import Table from "../table/Table.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { back } from "../ui/router.svelte.ts";
  import RulesSummary from "../ui/RulesSummary.svelte";
  import Controls from "./Controls.svelte";

  interface Props {
    playback: Playback;
    record: object;
    proof: Proof;
    near: Seat;
    /** The game's part of the address. A file has none. */
    address?: string;
  }

  const { playback, record, proof, near, address = "" }: Props = $props();
  const { stage } = $derived(playback);

  let showsProof = $state(false);
  let sharing = $state(false);
  let analysed = $state.raw<Promise<string>>();

  onDestroy(() => playback.pause());

  function analyse(): void {
    playback.jump(playback.index);
    const { seq = 0, seat = null } = stage.current ?? {};
    analysed = python.call("board.of_game", { record, moves: seq, seat });
  }

  function save(): void {
    const name = stage.current?.game.replace(/\W/g, "").slice(0, 8) || "record";
    download(`durak-game-${name}.json`, JSON.stringify(record), "\n");
  }
</script>

{#if analysed}
  <BoardLayer position={analysed} onclose={() => (analysed = undefined)} />
{:else}
  <Table {stage} watchedFrom={near} autoMove={false} onmove={() => {}} onleave={back}>
    {#snippet tools()}
      <button
        aria-label={t("history.replay.hands")}
        aria-pressed={playback.allHands}
        onclick={() => playback.toggleHands()}
      >
        <Eye aria-hidden="true" />
      </button>
      <BoardButton onclick={analyse} />
      <!-- A link does not carry the proof of its shuffle. -->
      {#if !("shared" in record)}
        <button aria-label={t("fairness.question")} onclick={() => (showsProof = true)}>
          {#if INTACT.includes(proof.verdict)}<ShieldCheck />{:else}<ShieldAlert />{/if}
        </button>
      {/if}
      <button aria-label={t("share.open")} onclick={() => (sharing = true)}><Share /></button>
    {/snippet}
    {#snippet banner()}
      {#if stage.frame?.outcome}
        {const { headline, details } = $derived(describeOutcome(stage.frame, stage.frame.outcome))}
        <p data-testid="replay-outcome"><b>{headline}</b> {details.join(" · ")}</p>
      {:else if stage.frame && playback.index === 0 && houseRules(stage.frame.rules).length > 0}
        <p data-testid="replay-rules"><RulesSummary rules={stage.frame.rules} /></p>
      {/if}
    {/snippet}
    {#snippet footer()}<Controls {playback} review="#/review/{address}" />{/snippet}
  </Table>
{/if}

{#if showsProof}
  <Dialog title={t("fairness.question")} onclose={() => (showsProof = false)}>
    <DealProof {proof} online={"online" in record && record.online === true} />
  </Dialog>
{:else if sharing}
  <ShareSheet subject={{ record }} onclose={() => (sharing = false)}>
    <button class="button" onclick={save}><Download size={20} />{t("history.replay.save")}</button>
  </ShareSheet>
{/if}

<style>
  b {
    margin-right: 4px;
    color: var(--brass);
  }
</style>
