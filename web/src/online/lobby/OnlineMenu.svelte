<!-- @component The ways into a game: one's own tables, a quick match, friends and the lobby. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Plus from "@lucide/svelte/icons/plus";
  import type { Snippet } from "svelte";
  import { t } from "../../i18n/index.ts";
  import { go } from "../../ui/router.svelte.ts";
  import Screen from "../../ui/Screen.svelte";
  import Columns from "../common/Columns.svelte";
  import { followLobby } from "../common/followLobby.svelte.ts";
  import OneLineForm from "../common/OneLineForm.svelte";
  import Person from "../common/Person.svelte";
  import ServerChoice from "../common/ServerChoice.svelte";
  import { readCode, spellCode } from "../connection/address.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { Refused } from "../connection/refused.ts";
  import NameNotice from "../safety/NameNotice.svelte";
  import Lobby from "./Lobby.svelte";
  import QuickChoice from "./QuickChoice.svelte";

  interface Props {
    /** Under the quick match. */
    season: Snippet;
    /** A row of `HubLink`s at the head of the panel for friends. */
    links: Snippet;
    /** Under that row. */
    company: Snippet;
    footer: Snippet;
  }

  const { season, company, links, footer }: Props = $props();

  const lobby = followLobby();
  const seats = $derived(connection.tables.filter(({ phase }) => phase !== "finished"));

  function join(text: string): void {
    const code = readCode(text);
    if (!code) throw new Refused({ code: "bad_code" });
    go(`table/${code}`);
  }
</script>

<Screen title={t("home.online")} wide>
  <Reconnecting />
  {#each seats as { code, phase } (code)}
    <a class="button primary row" href="#/table/{code}" data-testid="return">
      <span class="return">
        {t(phase === "waiting" ? "online.return.table" : "online.return.game")}
        <small>{t("online.tableCode", { code: spellCode(code) })}</small>
      </span>
      <ChevronRight />
    </a>
  {/each}

  <Columns>
    {#snippet first()}
      {#if connection.guest}
        <a class="button row me" href="#/online/account" data-testid="account">
          <Person who={connection.guest}>{t("online.account.about")}</Person>
          <ChevronRight />
        </a>
        <NameNotice />
      {/if}
      <QuickChoice wishes={lobby.current?.seeking} />
      {@render season()}
    {/snippet}
    {#snippet second()}
      <section class="panel">
        <h2>{t("online.friends.title")}</h2>
        <nav aria-label={t("online.friends.title")}>{@render links()}</nav>
        {@render company()}
        <a class="button" href="#/online/new" data-testid="new-table">
          <Plus size={20} />{t("online.create")}
        </a>
        <OneLineForm
          label={t("online.friends.code")}
          action={t("online.join")}
          placeholder="XXXX-XXXX"
          autocapitalize="characters"
          data-testid="code"
          onsubmit={join}
        />
      </section>
      <Lobby lobby={lobby.current} />
    {/snippet}
  </Columns>
  <div class="aside">{@render footer()}</div>
  <ServerChoice />
</Screen>

<style>
  .row {
    justify-content: space-between;
    padding: 10px 12px 10px 16px;
  }

  nav {
    display: flex;
    gap: 8px;
  }

  .aside {
    display: grid;
    width: min(100%, 400px);
    margin-inline: auto;
  }

  .me {
    background: var(--panel);
  }

  .return small {
    display: block;
    font-weight: 500;
  }
</style>
