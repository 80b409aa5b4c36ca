<!-- @component Home's way to online play. It says when there is no server, or a game to return to. -->
<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import GlobeOff from "@lucide/svelte/icons/globe-off";
  import type { Component } from "svelte";
  import { online } from "svelte/reactivity/window";
  import { t } from "../../i18n/index.ts";
  import { accountAt } from "../../online/connection/memory.ts";
  import { server } from "../../online/connection/server.svelte.ts";

  type Online = typeof import("./online.svelte.ts");

  let loaded = $state.raw<Online>();
  let PrizeNews = $state.raw<Component>();
  const running = $derived(loaded?.runningTable());
  const away = $derived(online.current === false || !["unknown", "ready"].includes(server.reach));

  $effect(() => {
    // Most work on the page is done with no server behind Vite's proxy.
    if (online.current && import.meta.env.PROD) void Promise.resolve().then(look);
  });
  $effect(() => (away ? undefined : loaded?.goOnline()));

  /** Only someone who has played here connects, to fetch finished games and prizes. */
  async function look(): Promise<void> {
    if ((await server.look()) !== "ready" || !accountAt(server.address ?? "")) return;
    loaded = await import("./online.svelte.ts").catch(() => undefined);
    PrizeNews = (await import("../../ranking/seasons/PrizeNews.svelte").catch(() => undefined))
      ?.default;
  }
</script>

<a
  class={["button", { away, running }]}
  href={running ? `#/table/${running}` : "#/online"}
  data-testid="online"
>
  {#if away}<GlobeOff size={20} />{:else}<Globe size={20} />{/if}
  <span>
    {t("home.online")}
    {#if away}
      <small>{t(online.current ? "online.home.noServer" : "online.home.offline")}</small>
    {:else if running}
      <small>{t("online.home.running")}</small>
    {/if}
  </span>
</a>
<PrizeNews />

<style>
  .button {
    min-height: 52px;
    padding-inline: 8px;
    background: #0a1f18b3;
    line-height: 1.15;
  }

  .button > :global(svg) {
    flex: none;
  }

  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 500;
  }

  .away {
    color: var(--ink-soft);
  }

  .running {
    border-color: var(--brass);
    color: var(--brass);
  }

  @media (max-height: 440px) {
    .button {
      min-height: 48px;
    }
  }
</style>
