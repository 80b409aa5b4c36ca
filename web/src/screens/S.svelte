<!-- @component `#/s/CODE` opens a shared link. With one letter, even a link cut short leads here. -->
<script lang="ts">
  import OpenLink from "./parts/OpenLink.svelte";

  const { path }: { path: string[] } = $props();
  // What follows the letters and digits is a messenger's punctuation.
  const code = $derived(/^[\da-z]*/i.exec(path[0] ?? "")?.[0] ?? "");
</script>

{#key code}<OpenLink {code} />{/key}
