<!-- @component The table of a game against bots, with its kinds of help: hint, count and undo. -->
<script lang="ts">
  import FastForward from "@lucide/svelte/icons/fast-forward";
  import Grid from "@lucide/svelte/icons/grid-3x3";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Undo from "@lucide/svelte/icons/undo-2";
  import Remark from "../cast/Remark.svelte";
  import { t } from "../i18n/index.ts";
  import Loading from "../python/Loading.svelte";
  import { python } from "../python/python.svelte.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { isForTable } from "../table/input/keyboard.ts";
  import MoveText from "../table/MoveText.svelte";
  import type { TableProps } from "../table/props.ts";
  import Table from "../table/Table.svelte";
  import Waiting from "../table/Waiting.svelte";
  import { reasonText } from "../table/words.ts";
  import Confirm from "../ui/Confirm.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { changing } from "../ui/presses.ts";
  import CardCount from "./CardCount.svelte";
  import type { Host } from "./host.svelte.ts";

  interface Props extends Pick<TableProps, "onleave" | "badge" | "tools"> {
    game: Host;
    /** A dialog covers the table, so auto-move is paused. */
    covered?: boolean;
    /** A line for the banner, while there is no hint. */
    note?: string;
    /** What taking help will mean, in a game that is not the career's. */
    costOfHelp?: string;
  }

  const { game, covered = false, note, costOfHelp, onleave, badge, tools: more }: Props = $props();

  const HELP = {
    hint: { title: "coach.hint.title", action: "coach.hint" },
    count: { title: "coach.count.title", action: "coach.count.action" },
    undo: { title: "game.undo.title", action: "game.undo" },
  };
  type Help = keyof typeof HELP;

  let confirming = $state<Help | null>(null);
  let awaited = $state<Help | null>(null);

  const { stage, hint, count } = $derived(game);
  const frame = $derived(stage.current);
  const out = $derived(stage.board?.out.includes(frame?.seat ?? -1) ?? false);
  const mayAsk = $derived(Boolean(stage.choices) && !awaited);
  const still = $derived(covered || Boolean(confirming ?? awaited ?? count ?? game.failure));

  function ask(help: Help): void {
    if (help !== "undo" && !mayAsk) return;
    if (game.save?.assisted) void give(help);
    else confirming = help;
  }

  async function give(help: Help): Promise<void> {
    confirming = null;
    if (help === "undo") return game.undo();
    awaited = help;
    await game.ask(help);
    awaited = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isForTable(event) || event.repeat) return;
    if (event.code === "KeyH") ask("hint");
    if (event.code === "KeyC" && settings.counting) ask("count");
  }
</script>

<svelte:window {onkeydown} />

{#if frame}
  <Table
    {stage}
    autoMove={settings.autoMove && !still}
    hint={hint?.move}
    onmove={(move) => game.play(move)}
    {onleave}
    {badge}
  >
    {#snippet tools()}
      {@render more?.()}
      {#if settings.counting}
        <button
          aria-label={t("coach.count")}
          title={t("coach.count")}
          aria-disabled={!mayAsk}
          onclick={() => ask("count")}
        >
          <Grid size={22} />
        </button>
      {/if}
      {#if settings.undo}
        <button aria-label={t("game.undo")} disabled={!game.canUndo} onclick={() => ask("undo")}>
          <Undo />
        </button>
      {/if}
    {/snippet}
    {#snippet bubble(seat)}<Remark {stage} {seat} />{/snippet}
    {#snippet banner()}
      {#if hint}
        <p class="advice" data-testid="advice">
          <MoveText move={hint.move} board={frame.board} />
          {reasonText(hint.why)}
        </p>
      {:else if note}
        <p>{note}</p>
      {:else if python.isSlow && !mayAsk}
        <Loading />
      {/if}
    {/snippet}
    {#snippet aside()}
      {#if !frame.outcome && out}
        <button class="button" onclick={() => game.finish()} {@attach changing()}>
          <FastForward size={18} />{t("game.skip")}
        </button>
      {:else if !out && !stage.frame?.outcome}
        <button
          class={["button", "bulb", { lit: hint ?? awaited === "hint" }]}
          data-testid="hint"
          aria-label={t("coach.hint")}
          title={t("coach.hint")}
          aria-disabled={!mayAsk}
          onclick={() => ask("hint")}
        >
          <Lightbulb size="1.4em" /><span>{t("coach.hint")}</span>
        </button>
      {/if}
    {/snippet}
  </Table>
  <p class="visually-hidden" role="status">
    {#if hint}<MoveText move={hint.move} board={frame.board} />. {reasonText(hint.why)}{/if}
  </p>
{:else}
  <Waiting />
{/if}

{#if confirming}
  {const help = $derived(confirming)}
  <Confirm
    title={t(HELP[help].title)}
    text={costOfHelp ?? t("game.assisted.text")}
    action={t(HELP[help].action)}
    onconfirm={() => give(help)}
    oncancel={() => (confirming = null)}
  />
{:else if count && frame}
  <Dialog title={t("coach.count")} onclose={() => (game.count = null)}>
    <CardCount {count} {frame} />
  </Dialog>
{/if}

<style>
  .advice {
    display: grid;
    gap: 0.2em;
    justify-items: center;
    padding-block: 0.15em;
    font-size: 1.05em;
  }

  .advice > :global(:first-child) {
    justify-content: center;
    color: var(--good);
  }

  .bulb {
    flex: none;
    min-width: 3em;
    min-height: 3em;
    padding: 0;
    border-radius: 1em;
    background: #0004;
  }

  .bulb[aria-disabled="true"]:not(.lit) {
    color: #f7f1e380;
    cursor: default;
  }

  .lit {
    border-color: currentColor;
    color: var(--good);
  }

  /* Beside the action button there is room for the picture alone. */
  @media (max-aspect-ratio: 23 / 20) {
    .bulb span {
      display: none;
    }
  }
</style>
