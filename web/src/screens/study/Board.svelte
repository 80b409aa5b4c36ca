<!-- @component `#/board/TEXT/MOVES` analyses a position. `#/board` and `#/board/edit/TEXT` set one up. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { analysisAddress, editorAddress, readAddress } from "../../board/address.ts";
  import Analysis from "../../board/Analysis.svelte";
  import Editor from "../../board/Editor.svelte";
  import NotWhilePlaying from "../../board/NotWhilePlaying.svelte";
  import { back, go, rename } from "../../ui/router.svelte.ts";

  const { path }: { path: string[] } = $props();

  /** What has been done since the screen opened outlasts a game in another tab. */
  let opened = $derived(readAddress(path));

  function keep(address: string): void {
    rename(address);
    opened = readAddress(address.split("/").slice(1));
  }
</script>

<NotWhilePlaying onleave={back}>
  {#key path}
    {const { editing, text, moves } = untrack(() => opened)}
    {#if editing}
      <Editor
        {text}
        onchange={(changed) => keep(editorAddress(changed))}
        onanalyse={(ready) => go(analysisAddress(ready))}
        onleave={back}
      />
    {:else}
      <Analysis
        {text}
        {moves}
        onchange={(made) => keep(analysisAddress(text, made))}
        onedit={(shown) => go(editorAddress(shown))}
        onleave={back}
      />
    {/if}
  {/key}
</NotWhilePlaying>
