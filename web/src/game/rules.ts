/** Which options can be chosen together. A browser test holds this to the engine's `Rules`. */

import type { Rules } from "./frame.ts";

const HAND_SIZE = 6;

export const DEFAULT_RULES: Rules = {
  variant: "podkidnoy",
  players: 2,
  deck: 36,
  limit_six: true,
  first_discard_five: true,
  throwers: "all",
  throw_after_take: true,
  multi_card: true,
  first_bout_transfer: true,
  teams: false,
};

export const CHOICES = {
  variant: ["podkidnoy", "perevodnoy"],
  players: [2, 3, 4, 5, 6, 7],
  deck: [24, 36, 52],
  throwers: ["all", "neighbours"],
} as const;

/** What the page can play beyond release 1: `durak.engine.rules.LATER_RULES`. */
export const LATER_RULES: string[] = [];

export const deckFits = (deck: number, players: number): boolean => players * HAND_SIZE <= deck;
export const teamsFit = (players: number): boolean => players === 4 || players === 6;

/** The nearest playable rules: the deck grows to fit the players, and teams give way to them. */
export function fitted(rules: Rules): Rules {
  const deck = CHOICES.deck.find((size) => size >= rules.deck && deckFits(size, rules.players));
  const teams = rules.teams && teamsFit(rules.players);
  return { ...rules, deck: deck ?? 52, teams, throwers: teams ? "all" : rules.throwers };
}

export function isPlayable(rules: Rules): boolean {
  const choices: Partial<Record<string, readonly unknown[]>> = CHOICES;
  const fit: Record<string, unknown> = { ...fitted(rules) };
  return Object.entries(rules).every(
    ([name, value]) =>
      name in DEFAULT_RULES &&
      (choices[name] ?? [true, false]).includes(value) &&
      fit[name] === value,
  );
}
