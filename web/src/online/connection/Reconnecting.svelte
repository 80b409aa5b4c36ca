<!-- @component Says so while the connection is down. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import Spinner from "../../ui/Spinner.svelte";
  import { connection } from "./connection.svelte.ts";
</script>

{#if connection.status === "lost"}
  <p role="status" data-testid="reconnecting"><Spinner />{t("online.reconnecting")}</p>
{/if}

<style>
  p {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: center;
    color: var(--brass);
    font-weight: 600;
  }
</style>
