<!-- @component The table screen. It fills its parent, draws a `Stage`, and knows no rule. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Felt from "../art/Felt.svelte";
  import { t } from "../i18n/index.ts";
  import type { TableProps } from "./props.ts";
  import Scene from "./Scene.svelte";
  import { animations, flightTime } from "./stage/pace.ts";

  const { stage, onleave, tools, ...host }: TableProps = $props();

  const size = $state({ width: 0, height: 0, toolsWidth: 0 });
  const frame = $derived(stage.current);
  const board = $derived(stage.board);
</script>

<section
  class="table"
  data-testid="table"
  data-animations={animations()}
  aria-label={t("table.title")}
  style:--flight="{flightTime()}ms"
>
  <Felt />
  <div class="surface" bind:clientWidth={size.width} bind:clientHeight={size.height}>
    <button class="leave" data-testid="leave" aria-label={t("table.leave")} onclick={onleave}>
      <ArrowLeft aria-hidden="true" />
    </button>
    <div class="tools" bind:offsetWidth={size.toolsWidth}>{@render tools?.()}</div>
    {#if frame && board && size.width > 0}
      {#key stage}
        {#key frame.game}<Scene {stage} {frame} {board} {size} {...host} />{/key}
      {/key}
    {/if}
  </div>
</section>

<style>
  .table {
    --plate: #0a1a14d9;
    --attack: #ffa585;
    --defence: #a5d8ff;
    --card-corners: 8% / 5.7%;
    --card-shadow: 0 1px 2px #0006, 0 3px 10px #0005;
    --hint-glow: 0 0 0 2px var(--ground), 0 0 0 5px var(--good), 0 0 18px 5px #8fdca8aa;
    --mark-glow: 0 0 0 2px var(--ground), 0 0 0 5px var(--mark, var(--bad));
    --quick: calc(var(--flight) / 2);
    --layer-bout: 100;
    --layer-air: 200;
    position: absolute;
    inset: 0;
    overflow: clip;
    isolation: isolate;
    forced-color-adjust: none;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }

  .surface {
    position: absolute;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }

  .leave,
  .tools {
    position: absolute;
    top: 4px;
    z-index: calc(var(--layer-air) + 1);
  }

  .tools > :global(:is(:disabled, [aria-disabled="true"])) {
    opacity: 0.45;
  }

  .leave {
    left: 4px;
  }

  .tools {
    right: 4px;
    display: flex;
  }

  .leave,
  .tools > :global(:is(button, a)) {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    min-height: 0;
    padding: 0;
    border: 3px solid transparent;
    border-radius: 50%;
    outline-offset: -2px;
    background: #0004 padding-box;
    color: var(--ink);
    cursor: pointer;
  }

  .tools > :global(button[aria-pressed="true"]) {
    background-color: var(--brass);
    color: var(--on-brass);
  }
</style>
