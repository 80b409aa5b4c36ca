<!-- @component A position on the game's own table, with its moves ranked beside or under it. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Share from "@lucide/svelte/icons/share-2";
  import { onMount, untrack } from "svelte";
  import { LEVELS, type Move } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { WorkerFailure } from "../python/python.svelte.ts";
  import ShareSheet from "../sharing/ShareSheet.svelte";
  import { lastSetup } from "../solo/setup.ts";
  import Table from "../table/Table.svelte";
  import Waiting from "../table/Waiting.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Failure from "../ui/Failure.svelte";
  import { go } from "../ui/router.svelte.ts";
  import Segmented from "../ui/Segmented.svelte";
  import { editorAddress } from "./address.ts";
  import { Line } from "./line.svelte.ts";
  import Panel from "./Panel.svelte";
  import PlayOn from "./PlayOn.svelte";
  import { faultText } from "./words.ts";

  interface Props {
    text: string;
    /** Those to begin with. */
    moves: Move[];
    onchange: (moves: Move[]) => void;
    onedit: (text: string) => void;
    onleave: () => void;
  }

  const { text, moves, onchange, onedit, onleave }: Props = $props();

  const line = new Line(untrack(() => text));
  const { position, ranking, failure } = $derived(line);

  let over = $state<"share" | "level" | "game" | null>(null);
  let level = $state(lastSetup().level);

  const close = () => (over = null);

  onMount(() => {
    void line.open(moves);
    return () => line.close();
  });
  $effect(() => {
    if (position) untrack(() => onchange(line.moves));
  });
</script>

{#snippet tool(label: string, Icon: typeof Bot, onclick: () => unknown, disabled = false)}
  <button aria-label={label} title={label} {disabled} {onclick}><Icon size={22} /></button>
{/snippet}

<div class="analysis" role="main" data-testid="analysis">
  <h1 class="visually-hidden">{t("board.title")}</h1>
  {#if !position}
    <Waiting />
  {:else if over === "game"}
    <PlayOn text={position.text} {level} onclose={close} />
  {:else}
    <div class="table">
      <Table
        stage={line.stage}
        autoMove={false}
        hint={line.stage.choices ? ranking?.moves[0]?.move : null}
        hintDimsOthers={false}
        onmove={(move) => line.play(move)}
        {onleave}
      >
        {#snippet tools()}
          {@render tool(t("board.edit"), Pencil, () => onedit(position.text))}
          {@render tool(
            t("board.play"),
            Bot,
            () => (over = "level"),
            Boolean(position.frame.outcome),
          )}
          {@render tool(t("share.open"), Share, () => (over = "share"))}
        {/snippet}
      </Table>
    </div>
    <div class="side"><Panel {line} {position} /></div>
  {/if}
</div>

{#if over === "share" && position}
  <ShareSheet subject={{ position: position.text }} onclose={close} />
{:else if over === "level"}
  <Dialog title={t("board.play")} onclose={() => over === "level" && close()}>
    <Segmented
      paired
      label={t("board.play.level")}
      options={LEVELS.map((value) => ({ value, label: t(`levels.${value}`) }))}
      value={level}
      hint={t(`levels.${level}.about`)}
      onchange={(value) => (level = value)}
    />
    <p class="hint">{t("board.play.about")}</p>
    <button class="button primary" onclick={() => (over = "game")}>{t("board.play.start")}</button>
  </Dialog>
{/if}

{#if failure instanceof WorkerFailure}
  <Failure message={t(failure.key)} onretry={() => line.retry()} />
{:else if failure}
  <Failure
    message={faultText(failure)}
    action={t("board.edit")}
    onretry={() => go(editorAddress(text), { replace: true })}
  />
{/if}

<style>
  .analysis {
    --heading: 32px;
    position: fixed;
    inset: 0;
    display: grid;
    /* At its least the list ends in the middle of a row, which shows that it scrolls. */
    grid-template: minmax(0, 1fr) clamp(190px, 100dvh - 590px, 280px) / minmax(0, 1fr);
    background: var(--ground);
  }

  .table {
    position: relative;
  }

  .side {
    border-top: 1px solid var(--line);
  }

  @media (orientation: landscape) {
    .analysis {
      --heading: 48px;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(220px, 26vw, 420px);
    }

    .side {
      border-top: 0;
      border-left: 1px solid var(--line);
    }
  }
</style>
