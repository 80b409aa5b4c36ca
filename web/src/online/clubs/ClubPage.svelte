<!-- @component A room: its open tables, its members in the order of their standing, and its link. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Settings from "@lucide/svelte/icons/settings";
  import Sliders from "@lucide/svelte/icons/sliders-horizontal";
  import type { TableOptions } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import { describeGoal } from "../../score/words.ts";
  import { closeOnBack, go } from "../../ui/router.svelte.ts";
  import RulesSummary from "../../ui/RulesSummary.svelte";
  import Screen from "../../ui/Screen.svelte";
  import { Answer } from "../common/answer.svelte.ts";
  import Columns from "../common/Columns.svelte";
  import Invitation from "../common/Invitation.svelte";
  import Listings from "../common/Listings.svelte";
  import { OneAtATime } from "../common/once.svelte.ts";
  import TableForm from "../common/TableForm.svelte";
  import { setupOf } from "../common/usualTable.ts";
  import { describeClock } from "../common/words.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { server } from "../connection/server.svelte.ts";
  import ClubMenu from "./ClubMenu.svelte";
  import Members from "./Members.svelte";
  import NoClub from "./NoClub.svelte";

  const { club }: { club: string } = $props();

  const answer = new Answer(() => connection.request("club", { club }));
  const commands = new OneAtATime();
  let open = $state<"menu" | "rules" | null>(null);

  const page = $derived(answer.problem?.code === "no_club" ? null : answer.current);
  const owns = $derived(page?.owner === connection.guest?.id);

  const close = () => (open = null);
  closeOnBack(close, () => open === "rules");

  async function openTable(): Promise<void> {
    const made = await commands.run(() => connection.request("club_table", { club }));
    if (made) go(`table/${made.code}`);
  }

  async function setRules(options: TableOptions): Promise<void> {
    const table = setupOf(options);
    if (await commands.run(() => connection.request("configure_club", { club, table }))) close();
    await answer.refresh();
  }
</script>

{#if !page}
  <NoClub problem={answer.problem} />
{:else if open === "rules"}
  <TableForm
    title={t("clubs.rules")}
    action={t("online.save")}
    initial={page.table}
    listable={false}
    onsubmit={setRules}
    onback={close}
  />
{:else}
  {const isAlone = $derived(page.members.length === 1)}
  {#snippet invitation()}
    <Invitation link={server.link(`club/join/${page.link}`)} words="clubs.invite" />
  {/snippet}
  {#snippet members()}<Members {page} {owns} onchange={answer.refresh} />{/snippet}
  <Screen title={page.name} wide>
    {#snippet tools()}
      <button
        class="button icon"
        data-testid="club-menu"
        aria-label={t("clubs.menu")}
        title={t("clubs.menu")}
        onclick={() => (open = "menu")}
      >
        <Settings />
      </button>
    {/snippet}
    <Reconnecting />
    <Columns>
      {#snippet first()}
        {#if isAlone}{@render invitation()}{/if}
        <section class="panel" data-testid="club-tables">
          <h2>{t("clubs.tables")}</h2>
          {#if page.open.length > 0}<Listings tables={page.open} />{/if}
          {#if page.playing.length > 0}<Listings tables={page.playing} watch />{/if}
          <button
            class={["button", { primary: page.open.length === 0 }]}
            data-testid="club-table"
            onclick={openTable}
          >
            <Plus size={20} />{t("clubs.openTable")}
          </button>
          <div class="rules">
            <p class="hint">
              <RulesSummary rules={page.table.rules} nextLeader={page.table.next_leader} /> ·
              {describeClock(page.table)}
              {#if page.table.goal}· {describeGoal(page.table.goal)}{/if}
            </p>
            {#if owns}
              <button
                class="button icon"
                data-testid="club-rules"
                aria-label={t("clubs.rules")}
                title={t("clubs.rules")}
                onclick={() => (open = "rules")}
              >
                <Sliders size={20} />
              </button>
            {/if}
          </div>
        </section>
        {#if !isAlone}{@render members()}{/if}
      {/snippet}
      {#snippet second()}
        {@render (isAlone ? members : invitation)()}
      {/snippet}
    </Columns>
  </Screen>
  {#if open === "menu"}
    <ClubMenu {page} {owns} onchange={answer.refresh} onclose={close} />
  {/if}
{/if}

<style>
  .rules {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: space-between;
  }
</style>
