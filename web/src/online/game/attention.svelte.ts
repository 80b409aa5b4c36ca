/** Keeps a player from missing their turn while others think. */

import { t } from "../../i18n/index.ts";
import { stayAwake } from "../../ui/wakeLock.ts";
import type { TableSession } from "../session/session.svelte.ts";

/** While the calling component lives, the tab's title announces a turn and the screen stays on. */
export function attractAttention(session: TableSession): void {
  const isToMove = $derived(session.stage.choices !== null && !session.stage.hasAnswered);
  const isPlaying = $derived(session.table?.phase === "playing" && !session.ended);

  $effect(() => {
    if (!isToMove) return;
    document.title = t("online.yourTurn");
    return () => (document.title = t("app.name"));
  });
  $effect(() => (isPlaying ? stayAwake() : undefined));
}
