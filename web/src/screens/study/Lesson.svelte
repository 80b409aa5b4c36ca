<!-- @component `#/lesson/TOPIC` begins a lesson in strategy, and `#/lesson/TOPIC/2` goes on. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import LessonPart from "../../learn/LessonPart.svelte";
  import { TOPICS } from "../../learn/lessons.ts";
  import Failure from "../../ui/Failure.svelte";
  import { go } from "../../ui/router.svelte.ts";

  const { path }: { path: string[] } = $props();
  const topic = $derived(TOPICS.find((each) => each === path[0]));
  const part = $derived(path[1] === "2" ? 1 : 0);
</script>

{#if topic}
  {#key `${topic}/${part}`}<LessonPart {topic} {part} />{/key}
{:else}
  <Failure
    message={t("lessons.missing")}
    action={t("lessons.all")}
    onretry={() => go("learn", { replace: true })}
  />
{/if}
