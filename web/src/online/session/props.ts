import type { TableState } from "../../game/boundary.ts";
import type { TableSession } from "./session.svelte.ts";

/** What every part of a table's screen is given. `table` is `session.table`, once there is one. */
export interface AtTable {
  session: TableSession;
  table: TableState;
}
