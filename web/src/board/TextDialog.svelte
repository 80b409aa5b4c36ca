<!-- @component The position on one line, to copy or to replace. -->
<script lang="ts">
  import type { Draft } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { python, PythonError } from "../python/python.svelte.ts";
  import Dialog from "../ui/Dialog.svelte";
  import { faultText } from "./words.ts";

  interface Props {
    text: string;
    onread: (draft: Draft) => void;
    onclose: () => void;
  }

  const { text, onread, onclose }: Props = $props();

  let typed = $derived(text);
  let fault = $state.raw<PythonError>();

  async function read(): Promise<void> {
    try {
      onread(await python.call("board.draft", { text: typed }));
      onclose();
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      fault = error;
    }
  }
</script>

<Dialog title={t("board.text")} {onclose}>
  <p class="hint">{t("board.text.about")}</p>
  <textarea
    class="field"
    rows="5"
    aria-label={t("board.text")}
    spellcheck="false"
    autocapitalize="off"
    bind:value={typed}></textarea>
  {#if fault}<p role="alert">{faultText(fault)}</p>{/if}
  <button class="button primary" onclick={read}>{t("board.text.use")}</button>
</Dialog>

<style>
  [role="alert"] {
    color: var(--bad);
    overflow-wrap: anywhere;
  }
</style>
