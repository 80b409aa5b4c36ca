<!-- @component Who runs the server and how long it keeps things, if one is in reach. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../../i18n/index.ts";
  import { contactLink } from "./contact.ts";
  import { server } from "../connection/server.svelte.ts";

  const { operator, retention, version } = $derived(server.info ?? {});
  const link = $derived(contactLink(String(operator?.contact)));

  onMount(() => void server.look());
</script>

{#if retention}
  <section class="panel" data-testid="server-notice">
    <h2>{t("about.server")}</h2>
    <dl>
      {#if operator?.name}
        <dt class="hint">{t("about.server.operator")}</dt>
        <dd>{operator.name}</dd>
      {/if}
      {#if operator?.contact}
        <dt class="hint">{t("about.server.contact")}</dt>
        <dd>
          {#if link}
            <a href={link} target="_blank" rel="noreferrer">{operator.contact}</a>
          {:else}
            {operator.contact}
          {/if}
        </dd>
      {/if}
      <dt class="hint">{t("about.server.version")}</dt>
      <dd>{version}</dd>
    </dl>
    <p>
      {retention.history
        ? t("about.server.history", { days: retention.history })
        : t("about.server.games")}
    </p>
    {#if retention.idle_guests}
      <p>{t("about.server.guests", { days: retention.idle_guests })}</p>
    {/if}
  </section>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 16px;
    align-items: baseline;
    margin: 0;
  }

  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }

  a {
    color: var(--brass);
  }
</style>
