/** Dealing and resuming a game against bots, and counting one that has ended. */

import type { Player, Save, Update } from "../game/boundary.ts";
import { findGame, recordGame, type Report } from "../profile/profile.svelte.ts";
import { python, type Arguments, type Command } from "../python/python.svelte.ts";
import { settings } from "../settings/settings.svelte.ts";
import { stockDeal, storedFrame, takeDeal } from "./ahead.ts";
import { loadSave, replaceSave } from "./saved.ts";
import { matchInProgress, playedSince } from "./score.ts";
import { lastSetup } from "./setup.ts";

/** Dealing in advance waits this long, so that the player's own commands reach Python first. */
const PAUSE_MS = 300;

type SoloCommand<Name = Command> = Name extends `solo.${infer Short}` ? Short : never;

export async function solo<Name extends SoloCommand>(
  command: Name,
  args: Arguments<`solo.${Name}`>,
): Promise<Update> {
  const update = await python.call(`solo.${command}` as const, args);
  if (update.frame.outcome) update.save.finished ??= Date.now();
  return update;
}

export const me = (): Player => ({ name: settings.name, avatar: settings.avatar, bot: null });

/** What Play would ask for now. */
function nextOrder(): Omit<Arguments<"solo.deal">, "now"> {
  const { rules, level, seats = [], next_leader, goal } = lastSetup();
  return {
    rules,
    levels: Array<string>(rules.players - 1).fill(level),
    faces: seats,
    player: me(),
    next_leader,
    goal,
  };
}

/** The next game of the match in progress, or else a first one. */
export async function deal(): Promise<Update> {
  const match = await matchInProgress();
  const last = match && (await finishedGame(match.id));
  if (last) return playAgain(last);
  const [order, now] = [nextOrder(), Date.now()];
  return (await takeDeal(order, now)) ?? solo("deal", { ...order, now });
}

/** A rematch. If another tab has played on, it follows that tab's game, so that none is left out. */
export async function playAgain(save: Save): Promise<Update> {
  const later = await playedSince(save);
  const last = (later && (await finishedGame(later))) || save;
  return solo("rematch", { save: last, player: me(), now: Date.now() });
}

/** Deal the next game in advance, after a pause that the returned function calls off. */
export function prepareDeal(): () => void {
  const order = nextOrder();
  const prepare = (): void =>
    // If this fails, Play deals as it would have.
    void stockDeal(order, () => solo("deal", { ...order, now: Date.now() })).catch(() => {});
  const timer = setTimeout(prepare, PAUSE_MS);
  return () => clearTimeout(timer);
}

export async function resume(save: Save): Promise<Update> {
  return (await storedFrame(save, me())) ?? solo("resume", { save, player: me() });
}

/** Count a stored game that has ended. It stays stored until then, so a crash loses nothing. */
export async function count(save: Save): Promise<Report> {
  const report = await recordGame(save);
  await replaceSave(save, null);
  return report;
}

/** A game against bots that the profile has counted. */
export async function finishedGame(id: string): Promise<Save | null> {
  const record = await findGame(id);
  return !record || ("online" in record && record.online) ? null : (record as Save);
}

/** The game to continue. One that ended just as the app closed is counted instead. */
export async function gameInProgress(): Promise<Save | null> {
  const save = await loadSave();
  if (!save?.finished) return save;
  // If this fails the game stays stored, and Play shows its result.
  await count(save).catch(() => {});
  return null;
}

/** Whether leaving this game for another would be a loss. It is not for a player who is out. */
export async function wouldLose(save: Save): Promise<boolean> {
  const { frame } = await solo("resume", { save });
  return !frame.outcome && !frame.board.out.includes(frame.seat ?? -1);
}

/** End the saved game and count it, to make way for a new one. */
export async function abandon(save: Save): Promise<void> {
  const { save: ended } = await solo("finish", { save });
  if (await replaceSave(save, ended)) await count(ended);
}
