import type { TableState } from "../connection/protocol.ts";
import type { Sitting } from "./session.svelte.ts";

/** What every part of a table's screen is given. `table` is `sitting.table`, once there is one. */
export interface AtTable {
  sitting: Sitting;
  table: TableState;
}
