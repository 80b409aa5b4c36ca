<!-- @component The button among a table's tools that opens the analysis board. -->
<script lang="ts">
  import Microscope from "@lucide/svelte/icons/microscope";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { t } from "../i18n/index.ts";

  const attributes: HTMLButtonAttributes = $props();
</script>

<button aria-label={t("board.open")} title={t("board.open")} {...attributes}>
  <Microscope size={22} aria-hidden="true" />
</button>
