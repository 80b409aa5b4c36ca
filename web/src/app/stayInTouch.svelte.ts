import { untrack } from "svelte";
import { online } from "svelte/reactivity/window";
import { hasAnyAccount } from "../online/connection/memory.ts";
import { route } from "../ui/router.svelte.ts";

/**
 * In the app's component: keep a player who has a guest within reach of offers, on every screen.
 * For anyone else nothing is loaded, and no server is asked.
 */
export function stayInTouch(): void {
  let loaded = $state.raw<typeof import("../screens/parts/listening.svelte.ts")>();
  // A projector's page is on a wall, where its owner's offers do not belong.
  const onWall = $derived(route.screen === "tournament" && route.path[1] === "live");

  async function load(): Promise<void> {
    loaded = await import("../screens/parts/listening.svelte.ts").catch(() => undefined);
  }

  // Another tab may have made a guest, so each change of screen is a time to look again.
  $effect(() => {
    void route.path;
    if (!loaded && online.current && hasAnyAccount()) void load();
  });
  $effect(() => {
    if (loaded && online.current && !onWall) return untrack(loaded.listenForOffers);
  });
}
