<!-- @component One exercise of a lesson, counted from 0, and the way on from it. -->
<script lang="ts">
  import { Exercise } from "../exercise/exercise.svelte.ts";
  import ExerciseTable from "../exercise/ExerciseTable.svelte";
  import type { Topic } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { python } from "../python/python.svelte.ts";
  import { back, go } from "../ui/router.svelte.ts";
  import { noteDone, TOPICS } from "./lessons.ts";
  import { learner } from "./tutorial.svelte.ts";

  const { topic, part }: { topic: Topic; part: number } = $props();

  const exercise = new Exercise({
    start: () => python.call("lessons.start", { topic, part, player: learner() }),
    play: (moves, move) =>
      python.call("lessons.play", { topic, part, player: learner(), moves, move }),
    onsolved(): void {
      if (part + 1 === parts) void noteDone(topic);
    },
  });
  const name = $derived(t(`lessons.${topic}`));
  const parts = $derived(exercise.opening?.parts);
  const following = $derived(TOPICS[TOPICS.indexOf(topic) + 1]);

  const open = (address: string) => go(`lesson/${address}`, { replace: true });
</script>

<ExerciseTable
  {exercise}
  title={parts ? t("lessons.part", { title: name, part: part + 1, parts }) : name}
>
  {#snippet onward()}
    {#if part + 1 !== parts}
      <button class="button primary" onclick={() => open(`${topic}/${part + 2}`)}>
        {t("lessons.next_part")}
      </button>
    {:else}
      <button class={["button", { primary: !following }]} onclick={back}>{t("app.back")}</button>
      {#if following}
        <button class="button primary" onclick={() => open(following)}>{t("lessons.next")}</button>
      {/if}
    {/if}
  {/snippet}
</ExerciseTable>
