/**
 * Python's answers, stored ahead so that cards show before it has started: the frame of the saved
 * game, and the next deal. A deal is no game until it is taken from here and saved.
 */

import type { Player, Save, Update } from "../game/boundary.ts";
import files from "virtual:python-files";
import { cached } from "../storage/cache.ts";

/** An answer holds for one question to one version of the game's code. */
const inputs = (question: object): string => JSON.stringify([files.game, question]);

const encode = (update: Update): Uint8Array => new TextEncoder().encode(JSON.stringify(update));

function decode(bytes: Uint8Array | undefined): Update | undefined {
  return bytes && JSON.parse(new TextDecoder().decode(bytes));
}

export function storeFrame({ save, frame, can_undo }: Update): Promise<void> {
  return cached.frame.write(
    inputs(save),
    encode({ save, frame: { ...frame, steps: [] }, can_undo }),
  );
}

/** What `solo.resume` would answer, if that is known. */
export async function storedFrame(save: Save, player: Player): Promise<Update | undefined> {
  const update = decode(await cached.frame.read(inputs(save)));
  const seated = update?.frame.players[update.frame.seat ?? -1];
  if (update && seated?.name === player.name && seated.avatar === player.avatar) {
    return { ...update, save };
  }
}

/** See that a deal waits for this order: its rules, levels and player. */
export async function stockDeal(order: object, deal: () => Promise<Update>): Promise<void> {
  if (await cached.deal.read(inputs(order))) return;
  await cached.deal.write(inputs(order), encode(await deal()));
}

/** The deal that waits for this order. Nobody gets it again, in any tab. */
export async function takeDeal(order: object, now: number): Promise<Update | undefined> {
  const update = decode(await cached.deal.take(inputs(order)));
  return update && { ...update, save: { ...update.save, started: now } };
}
