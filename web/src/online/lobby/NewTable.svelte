<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import { go } from "../../ui/router.svelte.ts";
  import TableForm from "../common/TableForm.svelte";
  import { connection } from "../connection/connection.svelte.ts";
  import { memory } from "../connection/memory.ts";
  import type { TableOptions } from "../../game/boundary.ts";
  import { attempt } from "../connection/refused.ts";

  async function create(options: TableOptions): Promise<void> {
    const made = await attempt(connection.request("create", options));
    if (made) go(`table/${made.code}`, { replace: true });
  }
</script>

<TableForm
  title={t("online.newTable")}
  action={t("online.create")}
  initial={memory.read().table}
  onsubmit={create}
/>
