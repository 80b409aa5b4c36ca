<!-- @component A private table before the deal: who is here, how to invite more, and the start. -->
<script lang="ts">
  import MessageCircle from "@lucide/svelte/icons/message-circle";
  import Sliders from "@lucide/svelte/icons/sliders-horizontal";
  import type { Snippet } from "svelte";
  import Avatar from "../../art/Avatar.svelte";
  import { changesOf, fitted } from "../../game/rules.ts";
  import { t } from "../../i18n/index.ts";
  import { describeGoal } from "../../score/words.ts";
  import { lastSetup } from "../../solo/setup.ts";
  import { changing } from "../../ui/presses.ts";
  import { closeOnBack } from "../../ui/router.svelte.ts";
  import RulesSummary from "../../ui/RulesSummary.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Spinner from "../../ui/Spinner.svelte";
  import Invitation from "../common/Invitation.svelte";
  import { OneAtATime } from "../common/once.svelte.ts";
  import TableForm from "../common/TableForm.svelte";
  import { describeClock } from "../common/words.ts";
  import type { Rules, TableOptions } from "../../game/boundary.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { server } from "../connection/server.svelte.ts";
  import AddSeat from "../session/AddSeat.svelte";
  import type { AtTable } from "../session/props.ts";
  import SayDialog from "../session/SayDialog.svelte";
  import TakeBotSeat from "../session/TakeBotSeat.svelte";
  import KeptScore from "./KeptScore.svelte";
  import Seats from "./Seats.svelte";

  interface Props extends AtTable {
    /** The friends who have been called here, or could be. */
    calling: Snippet;
    onleave: () => void;
  }

  const { session, table, calling, onleave }: Props = $props();

  let open = $state<"rules" | "say" | null>(null);
  const starting = new OneAtATime();

  const waiting = $derived(table.phase === "waiting");
  const hosts = $derived(table.seat !== null && table.seat === table.host);
  const inCharge = $derived(hosts && waiting);
  const seated = $derived(table.seats.filter((seat) => seat !== null));
  const free = $derived(table.seats.length - seated.length);
  const mayStartShort = $derived(seated.length > 1 && !table.rules.teams);
  /** A new bot is as good as those already seated, or as the player's usual opponents. */
  const level = $derived(
    table.seats.findLast((seat) => seat && !seat.guest)?.bot ?? lastSetup().level,
  );

  const awaited = $derived.by(() => {
    if (!waiting) return "online.shuffling";
    if (table.seat !== null && table.seats[table.seat]?.newcomer) return "online.awaitOthers";
    if (table.host !== null && !table.seats[table.host]?.here) return "online.hostAway";
    return free ? "online.awaitPlayers" : "online.awaitHost";
  });

  const editing = $derived(open === "rules" && inCharge);
  closeOnBack(
    () => (open = null),
    () => editing,
  );

  async function configure(options: TableOptions): Promise<void> {
    if (await session.ask("configure", options)) open = null;
  }

  /** Take the free seats away, and deal. */
  async function startShort(): Promise<void> {
    const rules = changesOf(fitted({ ...table.rules, players: seated.length })) as Rules;
    const isSmaller = await session.ask("configure", { rules });
    if (isSmaller && waiting) await session.ask("start");
  }
</script>

{#snippet invitation()}<Invitation link={server.linkTo(table.code)} code={table.code} />{/snippet}

{#if editing}
  <TableForm
    title={t("online.rules")}
    action={t("online.save")}
    initial={table}
    listable={!table.club}
    onsubmit={configure}
    onback={() => (open = null)}
  />
{:else}
  <Screen title={t(hosts ? "online.yourTable" : "online.table")} onback={onleave} wide>
    {#snippet tools()}
      {#if table.seat !== null}
        <button class="button icon" aria-label={t("online.say")} onclick={() => (open = "say")}>
          <MessageCircle />
        </button>
      {/if}
    {/snippet}

    {@render calling()}
    <div class="columns" data-testid="waiting-room">
      {#if hosts}{@render invitation()}{/if}
      <section class="panel">
        <header>
          <h2>{t("setup.game")}</h2>
          {#if table.watchers}
            <p class="hint">{t("online.watchers", { count: table.watchers })}</p>
          {/if}
        </header>
        <div class="rules">
          <p>
            <RulesSummary rules={table.rules} nextLeader={table.next_leader} />
            <span class="hint">{describeClock(table)}</span>
            {#if table.club}<span class="hint">{t("clubs.ownTable")}</span>{/if}
            {#if table.goal}<span class="hint">{describeGoal(table.goal)}</span>{/if}
          </p>
          {#if inCharge}
            <button
              class="button icon"
              aria-label={t("online.rules")}
              title={t("online.rules")}
              onclick={() => (open = "rules")}
            >
              <Sliders size={20} />
            </button>
          {/if}
        </div>
        <KeptScore {table} />
        <Seats {session} {table} {inCharge} {level} />
        {#if inCharge}<AddSeat {session} {table} />{/if}
      </section>
      {#if !hosts}{@render invitation()}{/if}
    </div>

    {#snippet footer()}
      <Reconnecting />
      {#if hosts}
        <!-- On a phone the invitation pushes the seats out of sight. -->
        <p class="seated" role="status" data-testid="seated">
          {#each seated as { avatar }, index (index)}<span><Avatar id={avatar} /></span>{/each}
          {t("online.seated", { count: seated.length, seats: table.seats.length })}
        </p>
      {/if}
      {#if inCharge && free}
        <div class="ways">
          <button class="button" data-testid="fill" onclick={() => session.ask("fill", { level })}>
            {t(mayStartShort ? "online.fill.short" : "online.fill", { count: free })}
          </button>
          {#if mayStartShort}
            <button
              class="button primary"
              data-testid="start-short"
              {@attach changing()}
              onclick={() => starting.run(startShort)}
            >
              {t("online.startShort", { count: seated.length })}
            </button>
          {/if}
        </div>
      {:else if inCharge}
        <button class="button primary" data-testid="start" onclick={() => session.ask("start")}>
          {t("setup.deal")}
        </button>
      {:else if waiting && free && table.seat === null}
        <button class="button primary" onclick={() => session.ask("join", { code: table.code })}>
          {t("online.sit")}
        </button>
      {:else if waiting && table.seat === null && table.gives_up_bots}
        <TakeBotSeat {session} {table} primary />
      {:else}
        <p class="status" role="status"><Spinner />{t(awaited)}</p>
      {/if}
    {/snippet}
  </Screen>
  {#if open === "say"}<SayDialog {session} onclose={() => (open = null)} />{/if}
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: 12px;
  }

  header,
  .rules,
  .status {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    font-size: 1.15rem;
  }

  .rules .hint {
    display: block;
  }

  .status {
    justify-content: center;
    min-height: 48px;
    color: var(--ink-soft);
  }

  .ways {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
  }

  .ways .button {
    padding-inline: 8px;
  }

  .seated {
    display: flex;
    align-items: center;
    justify-content: center;
    color: var(--ink-soft);
    font-size: 0.875rem;
  }

  .seated span {
    flex: 0 0 26px;
    margin-left: -4px;
  }

  .seated span:last-of-type {
    margin-right: 8px;
  }
</style>
