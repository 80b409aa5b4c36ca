/** Which options can be chosen together. A browser test holds this to the engine's `Rules`. */

import { DEFAULT_RULES, HAND_SIZE, RULE_CHOICES, type Rules } from "./boundary.ts";

type Option = keyof Rules;

export const OPTIONS = Object.keys(DEFAULT_RULES) as Option[];

/** The options that are not at their default. Any server reads these, if it can play them. */
export function changesOf(rules: Partial<Rules>): Partial<Rules> {
  const changed = OPTIONS.filter((name) => name in rules && rules[name] !== DEFAULT_RULES[name]);
  return Object.fromEntries(changed.map((name) => [name, rules[name]]));
}

/** Whether the option can make a difference beside the others. */
export function applies(name: Option, rules: Rules): boolean {
  if (name === "throw_after_take") return rules.throwers !== "nobody";
  return (
    rules.variant === "perevodnoy" || (name !== "first_bout_transfer" && name !== "show_trump")
  );
}

/** The house rules in force: what is unusual, apart from the kind and the size of the game. */
export function houseRules(rules: Rules): Option[] {
  const kindAndSize: Option[] = ["variant", "players", "deck", "teams"];
  const changed = changesOf(rules);
  return OPTIONS.filter(
    (name) => name in changed && !kindAndSize.includes(name) && applies(name, rules),
  );
}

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
