<!-- @component What a table on one device can do besides playing on. -->
<script lang="ts">
  import type { FamilyGame, Score } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import Commitment from "../profile/Commitment.svelte";
  import ScoreButton from "../score/ScoreButton.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import RulesSummary from "../ui/RulesSummary.svelte";

  interface Props {
    game: FamilyGame;
    score: Score | undefined;
    /** The name of whoever may give up now. */
    resigner: string | null;
    onresign: () => void;
    onclose: () => void;
  }

  const { game, score, resigner, onresign, onclose }: Props = $props();

  let page = $state<"menu" | "deal" | "resign">("menu");
</script>

{#if page === "deal"}
  <Dialog title={t("fairness.title")} {onclose}>
    <Commitment commitment={game.proof?.commitment ?? null} />
  </Dialog>
{:else if page === "resign" && resigner}
  <Confirm
    title={t("family.resign.title", { name: resigner })}
    text={t("family.resign.text")}
    action={t("game.resign")}
    onconfirm={onresign}
    oncancel={onclose}
  />
{:else}
  <Dialog title={t("game.menu")} {onclose}>
    <p class="hint"><RulesSummary rules={game.rules} nextLeader={game.family.next_leader} /></p>
    {#if game.family.skip}<p class="hint">{t("family.skip.on")}</p>{/if}
    <a class="button primary" href="#/">{t("game.leave")}</a>
    {#if score}<ScoreButton {score} players={game.players} seat={null} playing />{/if}
    <a class="button" href="#/settings">{t("home.settings")}</a>
    <a class="button" href="#/rules">{t("home.rules")}</a>
    <button class="button" onclick={() => (page = "deal")}>{t("fairness.title")}</button>
    <a class="button" href="#/family">{t("game.newGame")}</a>
    {#if resigner}
      <button class="button" onclick={() => (page = "resign")}>{t("game.resign")}</button>
    {/if}
  </Dialog>
{/if}
