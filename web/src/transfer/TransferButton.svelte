<!-- @component A button that moves the profile, and says how that went. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { explain } from "../profile/files.ts";

  interface Props {
    /** Starts inside the tap, as Safari requires of the clipboard. It gives the words to show. */
    work: () => Promise<string>;
    primary?: boolean;
    children: Snippet;
  }

  const { work, primary = false, children }: Props = $props();
  let busy = $state(false);
  let done = $state("");
  let failure = $state.raw<unknown>(null);

  async function attempt(): Promise<void> {
    [busy, done, failure] = [true, "", null];
    try {
      done = await work();
    } catch (error) {
      failure = error;
    }
    busy = false;
  }
</script>

<div>
  <button
    class={["button", { primary: primary && !done }]}
    disabled={busy}
    aria-busy={busy}
    onclick={attempt}
  >
    {@render children()}
  </button>
  <p role="status">{done}</p>
  {#if failure}<p role="alert">{explain(failure, "install.notCopied")}</p>{/if}
</div>

<style>
  button {
    width: 100%;
  }

  p {
    color: var(--good);
    font-size: 0.875rem;
  }

  p:not(:empty) {
    margin-top: 8px;
  }

  [role="alert"] {
    color: var(--bad);
  }
</style>
