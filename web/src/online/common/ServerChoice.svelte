<!-- @component On an exported site, lets the player name the server. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import { isLoopback, readAddress } from "../connection/address.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import { Refused } from "../connection/refused.ts";
  import { server } from "../connection/server.svelte.ts";
  import OneLineForm from "./OneLineForm.svelte";

  let open = $state(false);

  function use(address: string): void {
    open = false;
    server.choose(address);
    connection.restart();
  }

  function useTyped(text: string): void {
    const address = readAddress(text);
    if (!address) throw new Refused({ code: "bad_address" });
    const isPlain = address.startsWith("http:") && !isLoopback(address);
    if (isPlain && location.protocol === "https:") throw new Refused({ code: "plain_server" });
    use(address);
  }
</script>

{#if server.changeable}
  <div class="line">
    {#if server.address}
      <span class="hint">{t("online.server.is", { host: new URL(server.address).host })}</span>
    {/if}
    <button class="button" data-testid="choose-server" onclick={() => (open = true)}>
      {t(server.address ? "online.server.change" : "online.server.choose")}
    </button>
  </div>
{/if}

{#if open}
  <Dialog title={t("online.server.title")} onclose={() => (open = false)}>
    <OneLineForm
      label={t("online.server.address")}
      action={t("online.server.connect")}
      primary
      value={server.address}
      placeholder="durak.example.org"
      inputmode="url"
      autocapitalize="none"
      data-testid="server"
      onsubmit={useTyped}
    />
    <p class="hint">{t("online.server.about")} <code>--allow-origin {location.origin}</code></p>
    {#if server.usual && server.usual !== server.address}
      <button class="button" onclick={() => use("")}>{t("online.server.usual")}</button>
    {/if}
  </Dialog>
{/if}

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;
    justify-content: center;
  }

  code {
    display: block;
  }

  .hint {
    overflow-wrap: anywhere;
  }
</style>
