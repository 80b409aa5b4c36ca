/** Finished games: each is checked on the device, then joins the player's history and career. */

import { SvelteMap } from "svelte/reactivity";
import type { DealVerdict, Finished } from "../../game/boundary.ts";
import { findGame, recordGame, type Report } from "../../profile/profile.svelte.ts";
import { hasFailed } from "../../profile/verdicts.ts";
import { python, PythonError, WorkerFailure } from "../../python/python.svelte.ts";
import { notify } from "../../ui/notices.svelte.ts";
import { connection } from "../connection/connection.svelte.ts";
import { accountAt, updateAccount } from "../connection/memory.ts";
import { refusal } from "../connection/refused.ts";
import { server } from "../connection/server.svelte.ts";
import { dropSights, evidenceOf } from "./witness.ts";

export interface Settled {
  finished: Finished;
  verdict: DealVerdict;
  /** A spectator has none. */
  report: Report | null;
}

/** This visit's games by id, or why one could not be counted. */
export const results = new SvelteMap<string, Settled | PythonError>();

let queue: Promise<unknown> = Promise.resolve();
let saidUnread = false;

function inTurn(job: () => Promise<unknown>): void {
  queue = queue.then(job).catch((error: unknown) => console.error(error));
}

/** Check and count the game that has just ended at the table. */
export function settle(finished: Finished): void {
  inTurn(async () => {
    // A worker that failed has been replaced, and the player has nothing to tap for another try.
    if ((await count(finished)) instanceof WorkerFailure) await count(finished);
  });
}

/** Fetch the games that ended out of sight, after a resignation or on another device. */
export function collect(): void {
  inTurn(() => fetchGames().catch(refusal));
}

async function fetchGames(): Promise<void> {
  const address = server.address ?? "";
  const { token, collected } = accountAt(address) ?? {};
  let added = 0;
  let unread = false;
  for await (const finished of gamesAfter(collected)) {
    const result = (await findGame(finished.game)) ? null : await count(finished);
    // The next visit tries again from here.
    if (result instanceof WorkerFailure || accountAt(address)?.token !== token) break;
    if (result instanceof PythonError) unread = true;
    else if (result) added += 1;
    // A later release may be able to read what this one cannot.
    if (!unread) updateAccount(address, { collected: finished.finished });
  }
  if (added > 0) notify({ key: "online.collected", values: { count: added } });
  if (unread) sayUnread();
}

/** Tells the player once for each load of the page. */
function sayUnread(): void {
  if (!saidUnread) notify({ key: "online.unread" });
  saidUnread = true;
}

async function* gamesAfter(after?: number): AsyncGenerator<Finished> {
  const page = await connection.request("games", { after });
  yield* page.games;
  if (page.update_needed) sayUnread();
  if (page.more) yield* gamesAfter(page.games.at(-1)?.finished);
}

/** A server could play another game under the id of one that was found fair. */
function isSameGame(...records: { id: string; deck?: unknown; moves?: unknown }[]): boolean {
  return new Set(records.map(({ deck, moves }) => JSON.stringify([deck, moves]))).size === 1;
}

async function count(finished: Finished): Promise<Settled | PythonError> {
  const known = results.get(finished.game);
  const isKnown =
    known instanceof PythonError
      ? !(known instanceof WorkerFailure)
      : known && isSameGame(known.finished.record, finished.record);
  if (known && isKnown) return known;
  const result = await check(finished).catch((error: unknown) => {
    if (error instanceof PythonError) return error;
    throw error;
  });
  results.set(finished.game, result);
  return result;
}

async function check(message: Finished): Promise<Settled> {
  const { game, record, seat, started, finished } = message;
  const evidence = evidenceOf(server.address ?? "", game);
  const seen = { record, seat, evidence };
  const deal_check = await python.call("fairness.check_online_deal", seen);
  const notes = { assisted: false, online: true, deal_check, dropped_deals: evidence.dropped };
  const played = { ...record, seat, started, finished, ...notes };
  const earlier = await findGame(game);
  const isReused = earlier && !isSameGame(earlier, record);
  const report = seat === null || isReused ? null : await recordGame(played);
  dropSights(game);
  // A game that was counted before a reload keeps the verdict that it was given then.
  const verdict = isReused ? "wrong_deck" : (report?.deal.verdict ?? deal_check);
  if (seat !== null && hasFailed(verdict)) notify({ key: "online.deal.alarm" });
  return { finished: message, verdict, report };
}
