/** What the parts of the table share. */

import { createContext } from "svelte";
import type { Board, Card, Frame, Move, Seat } from "../game/boundary.ts";
import type { Gestures } from "./input/gestures.svelte.ts";
import type { Picker } from "./input/picker.svelte.ts";
import type { Zones } from "./layout/zones.ts";
import type { Motion } from "./stage/motion.ts";
import type { Stage } from "./stage/stage.svelte.ts";

export interface Scene {
  readonly stage: Stage;
  readonly picker: Picker;
  readonly gestures: Gestures;
  readonly motion: Motion;
  /** The table is being drawn for the first time, so nothing takes the place of anything. */
  isNew(): boolean;
  readonly frame: Frame;
  /** The seat at the bottom. */
  readonly near: Seat;
  readonly board: Board;
  readonly zones: Zones;
  /** The move being pointed out, and the cards that it names. */
  readonly hint: Move | null;
  readonly hinted: Card[];
  readonly hintDimsOthers: boolean;
  readonly marked: Card[];
  /** The cards that are being held up in the middle, and so are missing from their places. */
  readonly aloft: Card[];
}

export const [useScene, provideScene] = createContext<Scene>();
