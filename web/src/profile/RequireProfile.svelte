<!-- @component Shows its content once the profile has loaded, and a notice if that is slow. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n/index.ts";
  import { profile } from "./profile.svelte.ts";

  const { children }: { children: Snippet } = $props();
</script>

{#if profile.counted}
  {@render children()}
{:else if profile.loaded}
  <p class="panel" role="status">{t("career.counting")}</p>
{/if}
