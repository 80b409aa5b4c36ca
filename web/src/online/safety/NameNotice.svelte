<!-- @component Tells the player that their name is kept from strangers, or is locked. -->
<script lang="ts">
  import { translatedName } from "../../art/names.ts";
  import { t } from "../../i18n/index.ts";
  import { connection } from "../connection/connection.svelte.ts";

  const { guest } = $derived(connection);
</script>

{#if guest?.name_locked}
  <p role="status">{t("errors.name_locked")}</p>
{:else if guest?.shown_as}
  <p role="status" data-testid="name-hidden">
    {t("safety.hidden", { name: translatedName(guest.shown_as) })}
  </p>
{/if}

<style>
  p {
    color: var(--brass);
    font-size: 0.875rem;
  }
</style>
