<!-- @component The list of lessons in strategy. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import Entry from "./Entry.svelte";
  import { ICONS, isDone, TOPICS } from "./lessons.ts";
</script>

<section>
  <h2>{t("lessons.title")}</h2>
  <p class="hint">{t("lessons.about")}</p>
  <div>
    {#each TOPICS as topic (topic)}
      <Entry
        to="lesson/{topic}"
        icon={ICONS[topic]}
        title={t(`lessons.${topic}`)}
        about={t(`lessons.${topic}.about`)}
        done={isDone(topic)}
      />
    {/each}
  </div>
</section>

<style>
  h2 {
    padding: 10px 4px 2px;
    font-size: 1.15rem;
  }

  p {
    padding: 0 4px 10px;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 8px;
  }
</style>
