<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import { OPTIONS } from "../game/rules.ts";
  import { t } from "../i18n/index.ts";
  import Chapter from "../learn/Chapter.svelte";
  import { CHAPTERS, HOUSE_RULES } from "../learn/chapters.ts";
  import Screen from "../ui/Screen.svelte";

  /** An option that has a chapter of its own is not listed too. */
  const listed = OPTIONS.filter((name) => !HOUSE_RULES.some(({ id }) => id === name));
</script>

<Screen title={t("rules.title")}>
  <div class="panel">
    <p>{t("rules.invitation")}</p>
    <a class="button primary" href="#/tutorial"><GraduationCap /> {t("rules.tutorial")}</a>
  </div>
  {#each CHAPTERS as chapter (chapter.id)}<Chapter {chapter} />{/each}
  <section class="panel">
    <h2>{t("rules.options")}</h2>
    <p>{t("rules.options.text")}</p>
    <dl>
      {#each listed as option (option)}
        <dt>{t(`setup.${option}`)}</dt>
        <dd>{t(`rules.option.${option}`)}</dd>
      {/each}
      <dt>{t("setup.next_leader")}</dt>
      <dd>{t("rules.option.next_leader")}</dd>
    </dl>
  </section>
  {#each HOUSE_RULES as chapter (chapter.id)}<Chapter {chapter} />{/each}
</Screen>

<style>
  dl {
    margin: 0;
  }

  dt {
    padding-top: 10px;
    border-top: 1px solid var(--line);
    font-weight: 600;
  }

  dd {
    margin: 2px 0 10px;
    color: var(--ink-soft);
  }
</style>
