<!-- @component What can be done besides playing on. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import { LEVELS, type Frame } from "../game/boundary.ts";
  import Commitment from "../profile/Commitment.svelte";
  import ScoreButton from "../score/ScoreButton.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import RulesSummary from "../ui/RulesSummary.svelte";

  interface Props {
    frame: Frame;
    assisted: boolean;
    onresign: (() => void) | null;
    onclose: () => void;
  }

  const { frame, assisted, onresign, onclose }: Props = $props();

  let page = $state<"menu" | "deal" | "resign">("menu");
  const levels = $derived(LEVELS.filter((level) => frame.players.some(({ bot }) => bot === level)));
</script>

{#if page === "deal"}
  <Dialog title={t("fairness.title")} {onclose}>
    <Commitment commitment={frame.commitment} />
  </Dialog>
{:else if page === "resign" && onresign}
  <Confirm
    title={t("game.resign.title")}
    text={t("game.resign.text")}
    action={t("game.resign")}
    onconfirm={onresign}
    oncancel={onclose}
  />
{:else}
  <Dialog title={t("game.menu")} {onclose}>
    <p class="hint">
      <RulesSummary rules={frame.rules} />
      {#if levels.length > 0}· {levels.map((level) => t(`levels.${level}`)).join(", ")}{/if}
    </p>
    {#if assisted}<p class="hint">{t("game.assisted")}</p>{/if}
    <a class="button primary" href="#/">{t("game.leave")}</a>
    {#if frame.score}
      <ScoreButton score={frame.score} players={frame.players} seat={frame.seat} playing />
    {/if}
    <a class="button" href="#/settings">{t("home.settings")}</a>
    <a class="button" href="#/rules">{t("home.rules")}</a>
    <button class="button" onclick={() => (page = "deal")}>{t("fairness.title")}</button>
    <a class="button" href="#/setup">{t("game.newGame")}</a>
    {#if onresign}
      <button class="button" onclick={() => (page = "resign")}>{t("game.resign")}</button>
    {/if}
  </Dialog>
{/if}
