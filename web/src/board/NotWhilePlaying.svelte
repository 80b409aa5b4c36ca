<!-- @component Shows its children unless this device is in an online game, in any tab. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { t } from "../i18n/index.ts";
  import { connection } from "../online/connection/connection.svelte.ts";
  import { playingAt } from "../online/connection/playing.svelte.ts";
  import { addressOf } from "../online/session/destination.ts";
  import Screen from "../ui/Screen.svelte";

  const { children, onleave }: { children: Snippet; onleave: () => void } = $props();
  const code = $derived(playingAt(connection.status === "open"));

  // The tab that was at the table may have closed before the end, so the server is asked afresh.
  onMount(() => (playingAt(true) ? connection.hold() : undefined));
</script>

{#if code}
  <Screen title={t("board.title")} onback={onleave}>
    <p class="panel" role="alert" data-testid="board-closed">{t("board.locked")}</p>
    <a class="button primary" href="#/{addressOf({ type: 'join', code })}">
      {t("board.locked.return")}
    </a>
  </Screen>
{:else}
  {@render children()}
{/if}
