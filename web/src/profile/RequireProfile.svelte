<!-- @component Its content waits for the profile, and says so in the rare case that this is slow. -->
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
