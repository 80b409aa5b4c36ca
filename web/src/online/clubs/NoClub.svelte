<!-- @component In place of a room that is on its way, or that cannot be shown. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import Screen from "../../ui/Screen.svelte";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import type { Refused } from "../connection/refused.ts";

  const { problem }: { problem: Refused | null } = $props();
</script>

<Screen title={t("clubs.title")}>
  <Reconnecting />
  {#if problem}
    <section class="panel">
      <p role="alert">{t(problem.code === "bad_message" ? "errors.no_club" : problem.key)}</p>
      <a class="button primary" href="#/club">{t("clubs.yours")}</a>
    </section>
  {/if}
</Screen>
