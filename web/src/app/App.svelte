<script lang="ts">
  import type { Component } from "svelte";
  import { language, t } from "../i18n/index.ts";
  import { presentIn } from "../install/installation.svelte.ts";
  import { python } from "../python/python.svelte.ts";
  import Game from "../screens/Game.svelte";
  import Home from "../screens/Home.svelte";
  import { prepareDeal } from "../solo/commands.ts";
  import Failure from "../ui/Failure.svelte";
  import Notices from "../ui/Notices.svelte";
  import { dialogs } from "../ui/notices.svelte.ts";
  import { route } from "../ui/router.svelte.ts";
  import { holdUpdates, installForOffline } from "../updates/updates.svelte.ts";
  import { stayInTouch } from "./stayInTouch.svelte.ts";
  import { warmUpPython } from "./warmUp.ts";

  type Screen = Component<{ path: string[] }>;

  // The solo table comes with the menu: fetching its forty parts took longer than drawing it.
  const screens: Record<string, () => Promise<Screen>> = {
    ...import.meta.glob<Screen>(
      ["../screens/*.svelte", "../screens/study/*.svelte", "!**/{Home,Game}.svelte"],
      {
        import: "default",
      },
    ),
    "../screens/Game.svelte": async () => Game,
  };
  const file = $derived(`${route.screen.replace(/^./, (first) => first.toUpperCase())}.svelte`);
  const load = $derived(screens[`../screens/${file}`] ?? screens[`../screens/study/${file}`]);

  $effect(() => {
    document.documentElement.lang = language();
    document.title = t("app.name");
    presentIn(language());
  });
  $effect(() => (load ? holdUpdates() : undefined));
  $effect(warmUpPython);
  stayInTouch();
  // A deal is used up, or its rules change, only on the way to another address.
  $effect(() => {
    void route.path;
    if (python.status === "ready") return prepareDeal();
  });
  // Installing waits for Python's download, so that the two do not fetch it side by side.
  $effect(() => {
    if (python.progress === 1) void installForOffline();
  });
  $effect(() => {
    void route.screen;
    scrollTo(0, 0);
  });
</script>

{#snippet broken()}
  <Failure message={t("app.screenFailed")} onretry={() => location.reload()} />
{/snippet}

{#key load}
  <svelte:boundary failed={broken} onerror={(error) => console.error(error)}>
    {#if load}
      {#await load() then Current}
        <Current path={route.path} />
      {:catch}
        {@render broken()}
      {/await}
    {:else}
      <Home />
    {/if}
  </svelte:boundary>
{/key}
{#if dialogs.length === 0}<Notices />{/if}
