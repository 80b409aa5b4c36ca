<!-- @component What can be done in an online game besides playing on. -->
<script lang="ts">
  import type { Frame } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Commitment from "../../profile/Commitment.svelte";
  import ScoreButton from "../../score/ScoreButton.svelte";
  import { settings, updateSettings } from "../../settings/settings.svelte.ts";
  import Confirm from "../../ui/Confirm.svelte";
  import Copyable from "../../ui/Copyable.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import RulesSummary from "../../ui/RulesSummary.svelte";
  import Toggle from "../../ui/Toggle.svelte";
  import { describeClock } from "../common/words.ts";
  import { server } from "../connection/server.svelte.ts";
  import type { AtTable } from "../session/props.ts";

  interface Props extends AtTable {
    frame: Frame;
    onleave: () => void;
    onclose: () => void;
  }

  const { session, table, frame, onleave, onclose }: Props = $props();

  let asking = $state<"resign" | "stepAway" | "seal" | null>(null);

  const playing = $derived.by(() => {
    const { seat, board } = frame;
    return seat !== null && !board.out.includes(seat) && !table.seats[seat]?.resigned;
  });

  const absence = $derived(table.tournament ? "tournament" : table.untimed ? "untimed" : "text");

  function setAutoMove(on: boolean): void {
    updateSettings({ autoMove: on });
    void session.ask("auto_move", { on });
  }

  function resign(): void {
    void session.ask("resign");
    onclose();
  }
</script>

{#if asking === "seal"}
  <Dialog title={t("fairness.title")} {onclose}>
    <Commitment commitment={frame.commitment} online />
  </Dialog>
{:else if asking && playing}
  <Confirm
    title={t(`online.${asking}.title`)}
    text={t(`online.${asking}.${asking === "stepAway" ? absence : "text"}`)}
    action={t(asking === "resign" ? "game.resign" : "online.stepAway")}
    onconfirm={asking === "resign" ? resign : onleave}
    oncancel={onclose}
  />
{:else}
  <Dialog title={t("game.menu")} {onclose}>
    <p class="hint">
      <RulesSummary rules={table.rules} nextLeader={table.next_leader} /><br />{describeClock(
        table,
      )}
    </p>
    {#if frame.score}
      <ScoreButton score={frame.score} players={frame.players} seat={frame.seat} playing />
    {/if}
    {#if playing}
      <Toggle
        label={t("online.autoMove")}
        hint={t("online.autoMove.about")}
        checked={settings.autoMove}
        onchange={setAutoMove}
      />
    {/if}
    <Toggle
      label={t("online.sound")}
      checked={settings.sound}
      onchange={(sound) => updateSettings({ sound })}
    />
    <p class="watchers">
      {t("online.watchLink")}
      <span class="hint">{t("online.watchers", { count: table.watchers })}</span>
    </p>
    <Copyable label={t("online.watchLink")} text="{server.linkTo(table.code)}/watch" />
    <button class="button" onclick={() => (asking = "seal")}>{t("fairness.title")}</button>
    {#if playing}
      <button class="button" onclick={() => (asking = "stepAway")}>{t("online.stepAway")}</button>
      <button class="button" onclick={() => (asking = "resign")}>{t("game.resign")}</button>
    {:else}
      <button class="button primary" onclick={onleave}>{t("table.leave")}</button>
    {/if}
  </Dialog>
{/if}

<style>
  .watchers {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: baseline;
    justify-content: space-between;
    font-weight: 600;
  }

  .hint {
    font-weight: 400;
  }
</style>
