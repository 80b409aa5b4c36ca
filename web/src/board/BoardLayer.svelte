<!-- @component The board in place of a replay, review or puzzle, which Back returns to as it was. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../i18n/index.ts";
  import { PythonError } from "../python/python.svelte.ts";
  import Waiting from "../table/Waiting.svelte";
  import Failure from "../ui/Failure.svelte";
  import { closeOnBack } from "../ui/router.svelte.ts";

  const { position, onclose }: { position: Promise<string>; onclose: () => void } = $props();

  const opening = Promise.all([untrack(() => position), import("./BoardInPlace.svelte")]);

  closeOnBack(() => onclose());
</script>

<div>
  {#await opening}
    <Waiting />
  {:then [text, { default: BoardInPlace }]}
    <BoardInPlace {text} onleave={onclose} />
  {:catch error}
    <Failure
      message={error instanceof PythonError ? t(error.key, error.values) : t("app.screenFailed")}
      action={t("app.back")}
      onretry={onclose}
    />
  {/await}
</div>

<style>
  div {
    position: fixed;
    z-index: 1;
    inset: 0;
    background: var(--ground);
  }
</style>
