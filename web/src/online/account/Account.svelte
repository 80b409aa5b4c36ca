<!-- @component Who the player is on this server, and how to be the same on another device. -->
<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import Gift from "@lucide/svelte/icons/gift";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import { t } from "../../i18n/index.ts";
  import { updateSettings } from "../../settings/settings.svelte.ts";
  import Copyable from "../../ui/Copyable.svelte";
  import { notify } from "../../ui/notices.svelte.ts";
  import Screen from "../../ui/Screen.svelte";
  import OneLineForm from "../common/OneLineForm.svelte";
  import Person from "../common/Person.svelte";
  import { connection } from "../connection/connection.svelte.ts";
  import { updateAccount } from "../connection/memory.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { attempt } from "../connection/refused.ts";
  import { server } from "../connection/server.svelte.ts";
  import NameNotice from "../safety/NameNotice.svelte";
  import Blocked from "./Blocked.svelte";
  import Recover from "./Recover.svelte";
  import ServerData from "./ServerData.svelte";

  let code = $state<string>();

  async function rename(name: string): Promise<void> {
    const { guest } = await connection.request("profile", { name });
    connection.guest = guest;
    updateAccount(server.address ?? "", { name: guest.name });
    updateSettings({ name: guest.name });
    notify({ key: "online.account.renamed" });
  }

  async function drawCode(): Promise<void> {
    code = (await attempt(connection.request("recovery_code")))?.code;
  }
</script>

<Screen title={t("online.account.title")}>
  <Reconnecting />
  {#if connection.guest}
    <section class="panel">
      <Person who={connection.guest}><a href="#/settings">{t("online.account.face")}</a></Person>
      {#if !connection.guest.name_locked}
        <OneLineForm
          label={t("online.name")}
          action={t("online.save")}
          value={connection.guest.name}
          data-testid="name"
          onsubmit={rename}
        />
      {/if}
      <NameNotice />
    </section>
    <div class="pair">
      <a class="button" href="#/player/me"><ChartLine size={20} />{t("ranking.mine")}</a>
      <a class="button" href="#/online/prizes"><Gift size={20} />{t("prizes.title")}</a>
    </div>
    {#key connection.guest.id}<Blocked />{/key}
  {/if}

  <section class="panel">
    <h2>{t("online.recovery.title")}</h2>
    <p class="hint">{t("online.recovery.about")}</p>
    {#if code}
      <Copyable label={t("online.recovery.yours")} text={code} />
      <p class="warning" role="status">{t("online.recovery.keep")}</p>
    {:else}
      <button class="button" data-testid="draw-code" onclick={drawCode}>
        <KeyRound size={20} />{t("online.recovery.draw")}
      </button>
    {/if}
  </section>

  <section class="panel">
    <h2>{t("online.recovery.other")}</h2>
    <p class="hint">{t("online.recovery.replaces")}</p>
    <Recover />
  </section>

  <ServerData />
</Screen>

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .pair .button {
    flex: 1 1 auto;
    padding-inline: 8px;
  }

  .warning {
    color: var(--brass);
    font-size: 0.875rem;
  }
</style>
