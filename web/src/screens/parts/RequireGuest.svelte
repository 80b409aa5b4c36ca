<!-- @component Keeps the player online, and shows its content once the server knows who they are. -->
<script lang="ts">
  import CloudOff from "@lucide/svelte/icons/cloud-off";
  import { onMount, type Snippet } from "svelte";
  import { t } from "../../i18n/index.ts";
  import ServerData from "../../online/account/ServerData.svelte";
  import Welcome from "../../online/account/Welcome.svelte";
  import ServerChoice from "../../online/common/ServerChoice.svelte";
  import { connection } from "../../online/connection/connection.svelte.ts";
  import { server } from "../../online/connection/server.svelte.ts";
  import Screen from "../../ui/Screen.svelte";
  import Spinner from "../../ui/Spinner.svelte";
  import { goOnline } from "./online.svelte.ts";

  const { title, children }: { title: string; children: Snippet } = $props();

  onMount(goOnline);

  const { status, why, guest } = $derived(connection);
  const trouble = $derived(["none", "newer"].includes(server.reach) ? server.reach : "unreachable");
</script>

{#if guest && status !== "refused"}
  {@render children()}
{:else}
  <Screen {title}>
    {#if status === "stranger" || why?.code === "bad_token"}
      <Welcome signedOut={status === "refused"} />
    {:else if status === "lost" || status === "refused"}
      <section class="panel trouble" data-testid="no-server" role="status">
        <CloudOff size={44} strokeWidth={1.5} />
        {#if why && (status === "refused" || why.code === "rate_limited")}
          <h2>{t(why.key)}</h2>
        {:else}
          <h2>{t(`online.${trouble}.title`)}</h2>
          <p>{t(`online.${trouble}.text`)}</p>
        {/if}
        <a class="button primary" href="#/game">{t("online.playBots")}</a>
      </section>
      {#if why?.code === "banned"}<ServerData />{/if}
    {:else}
      <p class="connecting" role="status"><Spinner />{t("online.connecting")}</p>
    {/if}
    {#if status !== "connecting"}<ServerChoice />{/if}
  </Screen>
{/if}

<style>
  .trouble {
    justify-items: center;
    padding-block: 28px;
    text-align: center;
  }

  .trouble p,
  .trouble > :global(svg),
  .connecting {
    color: var(--ink-soft);
  }

  .trouble p {
    max-width: 28em;
  }

  .connecting {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: center;
    padding-top: 25vh;
    animation: appear 0s 0.4s backwards;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
