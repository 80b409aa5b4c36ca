<!-- @component A modal, open while it is rendered. Back, Escape or a tap outside closes it. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { onMount, type Snippet } from "svelte";
  import { t } from "../i18n/index.ts";
  import Notices from "./Notices.svelte";
  import { dialogs, notices } from "./notices.svelte.ts";
  import { closeOnBack } from "./router.svelte.ts";

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  const id = $props.id();

  closeOnBack(() => onclose());
  onMount(() => {
    dialogs.push(id);
    return () => dialogs.splice(dialogs.indexOf(id), 1);
  });

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => opener instanceof HTMLElement && setTimeout(() => opener.focus());
  }
</script>

<dialog
  aria-labelledby={id}
  {@attach open}
  onclose={() => onclose()}
  onclick={(event) => event.target === event.currentTarget && onclose()}
  onkeydown={(event) => event.stopPropagation()}
>
  <div class="panel">
    <header>
      <h2 {id}>{title}</h2>
      <button class="button icon" aria-label={t("app.close")} onclick={() => onclose()}>
        <X />
      </button>
    </header>
    {@render children()}
  </div>
  {#if dialogs.at(-1) === id && notices.length > 0}<Notices />{/if}
</dialog>

<style>
  dialog {
    width: min(100% - 24px, 420px);
    max-width: none;
    max-height: calc(100dvh - 24px);
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    box-shadow: var(--shadow);
  }

  dialog::backdrop {
    background: #000a;
  }

  .panel {
    gap: 10px;
  }

  header {
    display: flex;
    gap: 8px;
    align-items: center;
    margin: -6px -6px 0 0;
  }

  h2 {
    flex: 1;
    font-size: 1.25rem;
  }

  header .button {
    border: 0;
    background: none;
  }
</style>
