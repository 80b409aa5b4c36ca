<!-- @component A button that asks for a JSON file. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    onpick: (file: File) => void;
    disabled?: boolean;
    testid: string;
    children: Snippet;
  }

  const { onpick, disabled = false, testid, children }: Props = $props();
  let input = $state<HTMLInputElement>();

  function picked({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    // Otherwise picking the same file again would be no change, and do nothing.
    currentTarget.value = "";
    if (file) onpick(file);
  }
</script>

<button class="button" {disabled} onclick={() => input?.click()}>{@render children()}</button>
<input
  type="file"
  accept=".json,.txt,application/json,text/plain"
  hidden
  data-testid={testid}
  bind:this={input}
  onchange={picked}
/>
