<!-- @component `#/learn` leads to everything that teaches the game. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import { t } from "../i18n/index.ts";
  import Entry from "../learn/Entry.svelte";
  import Screen from "../ui/Screen.svelte";
</script>

<Screen title={t("learn.title")}>
  <Entry
    to="tutorial"
    icon={GraduationCap}
    title={t("learn.tutorial")}
    about={t("learn.tutorial.about")}
  />
</Screen>
