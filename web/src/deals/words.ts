import { playerName } from "../art/names.ts";
import type { Player } from "../game/boundary.ts";
import { t } from "../i18n/index.ts";

/** A link holds the sender's name only if they chose so. */
export const senderName = (sender: Player | undefined): string =>
  sender?.name.trim() ? playerName(sender) : t("share.friend");
