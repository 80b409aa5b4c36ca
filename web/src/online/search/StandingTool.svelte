<!-- @component Among a table's tools: the search for people goes on, and can be stopped. -->
<script lang="ts">
  import UserSearch from "@lucide/svelte/icons/user-search";
  import { t } from "../../i18n/index.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import { describeSearch } from "../common/searchWords.ts";
  import { standing } from "../connection/search.svelte.ts";

  let open = $state(false);

  function stop(): void {
    open = false;
    standing.stop();
  }
</script>

{#if standing.search}
  {const title = $derived(t("online.standing.title"))}
  <button data-testid="standing" aria-label={title} {title} onclick={() => (open = true)}>
    <UserSearch size={22} color="var(--brass)" />
  </button>
  {#if open}
    <Dialog {title} onclose={() => (open = false)}>
      <p class="hint">{describeSearch(standing.search)}</p>
      <p>{t("online.quick.meanwhile.about")}</p>
      <button class="button" onclick={stop}>{t("online.quick.stop")}</button>
    </Dialog>
  {/if}
{/if}
