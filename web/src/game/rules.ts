/** Which options can be chosen together. A browser test holds this to the engine's `Rules`. */

import { DEFAULT_RULES, HAND_SIZE, RULE_CHOICES, type Rules } from "./boundary.ts";

export const deckFits = (deck: number, players: number): boolean => players * HAND_SIZE <= deck;
export const teamsFit = (players: number): boolean => players === 4 || players === 6;

/** The nearest playable rules: the deck grows to fit the players, and teams give way to them. */
export function fitted(rules: Rules): Rules {
  const deck = RULE_CHOICES.deck.find(
    (size) => size >= rules.deck && deckFits(size, rules.players),
  );
  const teams = rules.teams && teamsFit(rules.players);
  return { ...rules, deck: deck ?? 52, teams, throwers: teams ? "all" : rules.throwers };
}

export function isPlayable(rules: Rules): boolean {
  const choices: Partial<Record<string, readonly unknown[]>> = RULE_CHOICES;
  const fit: Record<string, unknown> = { ...fitted(rules) };
  return Object.entries(rules).every(
    ([name, value]) =>
      name in DEFAULT_RULES &&
      (choices[name] ?? [true, false]).includes(value) &&
      fit[name] === value,
  );
}
