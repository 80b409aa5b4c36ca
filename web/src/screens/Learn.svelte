<!-- @component `#/learn` leads to everything that teaches the game. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Microscope from "@lucide/svelte/icons/microscope";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import TrendingUp from "@lucide/svelte/icons/trending-up";
  import { todaysSchedule } from "../coach/mistakes/tries.ts";
  import { Notebook } from "../coach/notebook.svelte.ts";
  import { t } from "../i18n/index.ts";
  import Entry from "../learn/Entry.svelte";
  import Lessons from "../learn/Lessons.svelte";
  import Screen from "../ui/Screen.svelte";

  const notebook = new Notebook();
  const due = $derived(todaysSchedule(notebook.games).due.length);

  void notebook.read();
</script>

<Screen title={t("learn.title")}>
  <Entry
    to="tutorial"
    icon={GraduationCap}
    title={t("learn.tutorial")}
    about={t("learn.tutorial.about")}
  />
  <Entry to="progress" icon={TrendingUp} title={t("progress.title")} about={t("learn.progress")} />
  <Entry
    to="mistakes"
    icon={RotateCcw}
    title={t("mistakes.title")}
    about={due > 0 ? t("mistakes.due", { count: due }) : t("learn.mistakes")}
  />
  <Entry to="board" icon={Microscope} title={t("board.title")} about={t("board.about")} />
  <Lessons />
</Screen>
