<!-- @component One of the player's own errors, set as a puzzle. -->
<script lang="ts">
  import { Exercise } from "../../exercise/exercise.svelte.ts";
  import ExerciseTable from "../../exercise/ExerciseTable.svelte";
  import { t } from "../../i18n/index.ts";
  import { day } from "../../profile/words.ts";
  import { python } from "../../python/python.svelte.ts";
  import { addressOf } from "../words.ts";
  import { dateAt, MISSED, SOLVED, type Mistake } from "./schedule.ts";
  import { noteTry } from "./tries.ts";

  interface Props {
    mistake: Mistake;
    record: { finished?: number };
    onnext: () => void;
  }

  const { mistake, record, onnext }: Props = $props();

  /** A try counts for the date on which it began. */
  const date = dateAt(new Date());
  const exercise = new Exercise({
    start: () => python.call("mistakes.start", { record, index: mistake.index }),
    play: (_, move) => python.call("mistakes.play", { record, index: mistake.index, move }),
    onmiss: () => void noteTry(MISSED, date, mistake),
    onsolved: () => void noteTry(SOLVED, date, mistake),
  });
</script>

<ExerciseTable
  {exercise}
  position={() => python.call("board.of_game", { record, moves: mistake.index, seat: null })}
  title={t("mistakes.from", { date: day(record.finished ?? 0) })}
>
  {#snippet onward()}
    <a class="button" href="#/{addressOf(mistake.game, mistake.index)}">{t("mistakes.review")}</a>
    <button class="button primary" onclick={() => onnext()}>{t("mistakes.next")}</button>
  {/snippet}
</ExerciseTable>
