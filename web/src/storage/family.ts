/** The games played on one device, finished or not. They lie apart from the profile's own. */

import type { FamilyGame } from "../game/boundary.ts";
import { Shelf } from "./shelf.ts";

const shelf = new Shelf<FamilyGame>("family/");

export const findFamilyGame = shelf.find.bind(shelf);
export const storeFamilyGame = shelf.store.bind(shelf);
export const deleteFamilyGame = shelf.delete.bind(shelf);

/** The latest first. */
export async function familyGames(): Promise<FamilyGame[]> {
  return (await shelf.all()).sort((one, other) => other.started - one.started);
}
