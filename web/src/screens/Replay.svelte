<!-- @component `#/replay/ID` shows a game of the profile, and `#/replay` the file opened last. -->
<script lang="ts">
  import Viewer from "../history/Viewer.svelte";
  import { t } from "../i18n/index.ts";
  import { explain } from "../profile/files.ts";
  import { recordAt } from "../profile/opened.ts";
  import { python } from "../python/python.svelte.ts";
  import { Playback } from "../table/stage/playback.svelte.ts";
  import Waiting from "../table/Waiting.svelte";
  import Screen from "../ui/Screen.svelte";

  const { path }: { path: string[] } = $props();
  const address = $derived(path[0]);

  async function load(id: string | undefined) {
    const record = await recordAt(id);
    const { frames, proof, near } = await python.call("profile.replay", { game: record });
    return { record, proof, near, playback: new Playback(frames) };
  }
</script>

{#await load(address)}
  <main><Waiting /></main>
{:then replay}
  <main>
    <h1 class="visually-hidden">{t("history.replay")}</h1>
    {#key replay}<Viewer {...replay} {address} />{/key}
  </main>
{:catch error}
  <Screen title={t("history.replay")}>
    <p class="panel" role="alert">{explain(error, "history.foreign")}</p>
    <a class="button" href="#/history">{t("history.title")}</a>
  </Screen>
{/await}

<style>
  main {
    position: fixed;
    inset: 0;
  }
</style>
