<!-- @component Setting up a position: light a place, and tap its cards in the deck. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Eraser from "@lucide/svelte/icons/eraser";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import Type from "@lucide/svelte/icons/type";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount } from "svelte";
  import type { Card, DraftCheck } from "../game/boundary.ts";
  import RulesForm from "../house-rules/RulesForm.svelte";
  import { t } from "../i18n/index.ts";
  import Loading from "../python/Loading.svelte";
  import { python, PythonError } from "../python/python.svelte.ts";
  import { lastSetup } from "../solo/setup.ts";
  import Dialog from "../ui/Dialog.svelte";
  import RulesSummary from "../ui/RulesSummary.svelte";
  import DeckGrid from "./DeckGrid.svelte";
  import { blank, filledIn, loosened, tap, withRules, type Place, type Setting } from "./draft.ts";
  import Places from "./Places.svelte";
  import TextDialog from "./TextDialog.svelte";
  import { faultText, gapLines } from "./words.ts";

  interface Props {
    /** The position to begin with, if any. */
    text: string;
    onchange: (text: string) => void;
    onanalyse: (text: string) => void;
    onleave: () => void;
  }

  const { text, onchange, onanalyse, onleave }: Props = $props();

  const usual = lastSetup();

  let setting = $state.raw(blank(usual.rules));
  let earlier = $state.raw<[Setting, Place][]>([]);
  let place = $state.raw<Place>({ kind: "trump" });
  let nextLeader = $state(usual.next_leader ?? "left");
  let isReady = $state(false);
  let dialog = $state<"rules" | "text" | null>(null);
  let check = $state.raw<DraftCheck>();
  let failure = $state.raw<PythonError>();
  let isOpen = true;

  const draft = $derived(filledIn(setting));
  const hasHand = $derived(draft.counts[0] !== 0);
  const fault = $derived.by(() => {
    const found = hasHand && check?.fault;
    return failure ?? (found ? { ...found, key: `board.fault.${found.key}` } : null);
  });
  const oddity = $derived(hasHand ? check?.oddities[0] : undefined);
  const asked = $derived.by(() => {
    if (place.kind === "hand") return place.seat === 0 ? "hand" : "other";
    return place.kind === "table" ? (place.over ? "cover" : "attack") : place.kind;
  });

  function change(next: Setting, nextPlace = place): void {
    earlier = [...earlier, [setting, place]];
    [setting, place, failure] = [next, nextPlace, undefined];
  }

  function undo(): void {
    [setting, place] = earlier.at(-1) ?? [setting, place];
    earlier = earlier.slice(0, -1);
  }

  function ontap(card: Card): void {
    change(...tap(setting, card, place));
  }

  function fail(error: unknown): undefined {
    if (!(error instanceof PythonError)) throw error;
    failure = error;
  }

  async function checked(): Promise<DraftCheck | undefined> {
    const asked = draft;
    const reply = await python.call("board.check", { draft: asked }).catch(fail);
    if (!reply || asked !== draft || !isOpen) return undefined;
    if (earlier.length > 0 || (check && check.text !== reply.text)) onchange(reply.text);
    return (check = reply);
  }

  async function analyse(): Promise<void> {
    failure = undefined;
    const reply = await checked();
    if (!reply || reply.fault) return;
    isOpen = false;
    onanalyse(reply.text);
  }

  async function open(): Promise<void> {
    const read = text && (await python.call("board.draft", { text }).catch(fail));
    if (read) [setting, place] = [loosened(read), { kind: "hand", seat: 0 }];
    isReady = true;
  }

  onMount(() => {
    void open();
    return () => (isOpen = false);
  });
  $effect(() => {
    if (isReady) void checked();
  });
</script>

{#snippet tool(label: string, Icon: typeof Undo, onclick: () => void, disabled = false)}
  <button class="button icon" aria-label={label} title={label} {disabled} {onclick}>
    <Icon size={22} />
  </button>
{/snippet}

<main>
  <header>
    {@render tool(t("app.back"), ArrowLeft, onleave)}
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{t("board.edit.title")}</h1>
    {@render tool(t("board.edit.undo"), Undo, undo, earlier.length === 0)}
    {@render tool(t("board.edit.clear"), Eraser, () =>
      change(blank(setting.rules), { kind: "trump" }),
    )}
    {@render tool(t("board.text"), Type, () => (dialog = "text"))}
  </header>

  {#if isReady}
    <div class="places">
      <button class="rules" data-testid="board-rules" onclick={() => (dialog = "rules")}>
        <SlidersHorizontal size={18} aria-hidden="true" /><span>
          <RulesSummary rules={setting.rules} />
        </span>
      </button>
      <Places {setting} {draft} bind:place onchange={change} />
      {#if hasHand && check?.gaps}
        <section class="hint" data-testid="gaps">
          <h2>{t("board.gaps")}</h2>
          {#each gapLines(check.gaps) as line (line)}<p>{line}</p>{/each}
        </section>
      {/if}
    </div>

    <footer>
      <div class="status">
        <p class={{ fault }} role="status" data-testid="board-status">
          {fault
            ? faultText(fault)
            : t(oddity && asked !== "hand" ? `board.odd.${oddity}` : `board.ask.${asked}`)}
        </p>
        <button
          class="button primary"
          data-testid="analyse"
          disabled={!hasHand || Boolean(check?.fault)}
          onclick={analyse}
        >
          {t("board.edit.analyse")}
        </button>
      </div>
      <DeckGrid {draft} {place} {ontap} />
    </footer>
  {:else}
    <Loading />
  {/if}
</main>

{#if dialog === "rules"}
  <Dialog title={t("setup.rules")} onclose={() => (dialog = null)}>
    <RulesForm
      count="players"
      bind:table={
        () => ({ rules: setting.rules, next_leader: nextLeader }),
        ({ rules, next_leader }) => {
          nextLeader = next_leader;
          change(withRules(setting, rules), { kind: hasHand ? "table" : "trump" });
        }
      }
    />
    <button class="button primary" onclick={() => (dialog = null)}>{t("board.edit.done")}</button>
  </Dialog>
{:else if dialog === "text"}
  <TextDialog
    text={check?.text ?? ""}
    onread={(read) => change(loosened(read), { kind: "hand", seat: 0 })}
    onclose={() => (dialog = null)}
  />
{/if}

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    max-width: 680px;
    margin: auto;
    padding: env(safe-area-inset-top) max(8px, env(safe-area-inset-right))
      max(8px, env(safe-area-inset-bottom)) max(8px, env(safe-area-inset-left));
  }

  header {
    display: flex;
    gap: 4px;
    align-items: center;
    padding-block: 6px;
  }

  header .button {
    width: 44px;
    min-height: 44px;
  }

  h1 {
    flex: 1;
    padding-left: 6px;
    font-size: 1.3rem;
  }

  .places {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    align-content: start;
    padding-bottom: 8px;
    overflow-y: auto;
  }

  .rules {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 44px;
    padding: 0 12px;
    border: 0;
    outline-offset: -3px;
    background: none;
    color: var(--brass);
    font-size: 0.9375rem;
    text-align: left;
    cursor: pointer;
  }

  .rules span {
    flex: 1;
  }

  section {
    display: grid;
    gap: 4px;
    padding: 8px 12px;
  }

  h2 {
    color: var(--ink);
    font-size: 1rem;
  }

  footer {
    border-top: 1px solid var(--line);
  }

  .status {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 60px;
  }

  .status p {
    flex: 1;
    min-width: 0;
    padding-left: 4px;
    font-size: 0.875rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .fault {
    color: var(--bad);
    font-weight: 600;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    main {
      grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
      column-gap: clamp(8px, 2vw, 28px);
      max-width: 1080px;
      max-height: 760px;
    }

    header {
      grid-column: 1 / -1;
    }

    footer {
      border: 0;
    }
  }
</style>
