<!-- @component Downloading and deleting what the server holds about the guest, banned or not. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { t } from "../../i18n/index.ts";
  import { download } from "../../storage/download.ts";
  import Confirm from "../../ui/Confirm.svelte";
  import { notify } from "../../ui/notices.svelte.ts";
  import { go } from "../../ui/router.svelte.ts";
  import Spinner from "../../ui/Spinner.svelte";
  import { fetchApi, signOut } from "../connection/account.ts";
  import { attempt } from "../connection/refused.ts";

  let asking = $state(false);
  let working = $state<"download" | "delete" | null>(null);

  async function save(): Promise<void> {
    if (working) return;
    working = "download";
    const data = await attempt(fetchApi("me/data"));
    if (data) download("durak-server-data.json", data);
    working = null;
  }

  async function erase(): Promise<void> {
    [asking, working] = [false, "delete"];
    const done = await attempt(fetchApi("me", { method: "DELETE" }));
    working = null;
    if (!done) return;
    signOut();
    notify({ key: "online.data.deleted" });
    go("online", { replace: true });
  }
</script>

<section class="panel">
  <h2>{t("online.data.title")}</h2>
  <p class="hint">{t("online.data.about")}</p>
  <button class="button" aria-busy={working === "download"} onclick={save}>
    {#if working === "download"}<Spinner />{:else}<Download size={20} />{/if}
    {t("online.data.download")}
  </button>
  <button class="button erase" aria-busy={working === "delete"} onclick={() => (asking = !working)}>
    {#if working === "delete"}<Spinner />{:else}<Trash size={20} />{/if}
    {t("online.data.delete")}
  </button>
</section>

{#if asking}
  <Confirm
    title={t("online.data.question")}
    text={t("online.data.warning")}
    action={t("online.data.confirm")}
    onconfirm={erase}
    oncancel={() => (asking = false)}
  />
{/if}

<style>
  .erase {
    background: none;
    color: var(--bad);
  }
</style>
