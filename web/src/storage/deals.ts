import type { Save } from "../game/boundary.ts";
import { Shelf } from "./shelf.ts";

/** The player's games from deals that friends sent. */
export const sharedDeals = new Shelf<Save>("shared/");
