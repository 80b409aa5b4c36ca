<!-- @component The player's rooms, and the making of another. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import { go } from "../../ui/router.svelte.ts";
  import Screen from "../../ui/Screen.svelte";
  import { Answer } from "../common/answer.svelte.ts";
  import OneLineForm from "../common/OneLineForm.svelte";
  import { roomTable } from "../common/usualTable.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import ClubRows from "./ClubRows.svelte";

  const list = new Answer(() => connection.request("clubs"));

  async function create(name: string): Promise<void> {
    const { club } = await connection.request("create_club", { name, table: roomTable() });
    go(`club/${club}`);
  }
</script>

<Screen title={t("clubs.title")}>
  <Reconnecting />
  {#if list.current?.clubs.length}
    <section class="panel"><ClubRows clubs={list.current.clubs} /></section>
  {/if}
  <section class="panel">
    <h2>{t("clubs.new")}</h2>
    <p class="hint">{t("clubs.about")}</p>
    <OneLineForm
      label={t("clubs.name")}
      action={t("clubs.create")}
      primary
      placeholder={t("clubs.name.example")}
      data-testid="club-name"
      onsubmit={create}
    />
  </section>
</Screen>
