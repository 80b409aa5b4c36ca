<!-- @component A text to take away, with a button that copies it. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Copy from "@lucide/svelte/icons/copy";
  import { t } from "../i18n/index.ts";
  import { notify } from "./notices.svelte.ts";

  const { label, text }: { label: string; text: string } = $props();

  const THANKS_MS = 2000;

  let field: HTMLInputElement;
  let copied = $state(false);

  export async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      copied = true;
    } catch {
      // Plain HTTP has no clipboard API, but still has the command that it replaced.
      field.focus();
      field.setSelectionRange(0, text.length);
      copied = document.execCommand("copy");
      if (!copied) notify({ key: "online.copyByHand" });
    }
    setTimeout(() => (copied = false), THANKS_MS);
  }
</script>

<div>
  <input class="field" readonly aria-label={label} value={text} bind:this={field} />
  <button class="button icon" aria-label={t("online.copy")} title={t("online.copy")} onclick={copy}>
    {#if copied}<Check color="var(--good)" />{:else}<Copy size={20} />{/if}
  </button>
  <span class="visually-hidden" role="status">{copied ? t("online.copied") : ""}</span>
</div>

<style>
  div {
    display: flex;
    gap: 8px;
  }

  input {
    min-width: 0;
    border-color: var(--line);
    text-overflow: ellipsis;
  }
</style>
