<!-- @component The deal's commitment. It lies in the discard's place until cards cover it. -->
<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock-keyhole";
  import { t } from "../i18n/index.ts";
  import Dialog from "../ui/Dialog.svelte";
  import Hash from "../ui/Hash.svelte";
  import { useScene } from "./context.ts";
  import { boxOf } from "./layout/geometry.ts";
  import { at } from "./layout/place.ts";

  const { commitment }: { commitment: string } = $props();

  const scene = useScene();
  const { board, zones } = $derived(scene);

  let explains = $state(false);
</script>

{#if board.discard === 0}
  <button
    data-testid="seal"
    aria-label={t("table.sealed")}
    title={t("table.sealed")}
    onclick={() => (explains = true)}
    {@attach at(boxOf(zones.discard))}
  >
    <Lock size={Math.max(zones.discard.width * 0.42, 16)} aria-hidden="true" />
  </button>
{/if}

{#if explains}
  <Dialog title={t("fairness.title")} onclose={() => (explains = false)}>
    <p>{t("fairness.promise")}</p>
    <Hash label={t("fairness.seal")} value={commitment} />
  </Dialog>
{/if}

<style>
  button {
    display: grid;
    place-items: center;
    padding: 0;
    border: 0;
    border-radius: var(--card-corners);
    background: none;
    color: var(--ink-soft);
    cursor: pointer;
  }

  /* A crowded table's pile is narrower than a finger. */
  button::before {
    position: absolute;
    inset: 0 min(0px, 50% - 22px);
    content: "";
  }
</style>
