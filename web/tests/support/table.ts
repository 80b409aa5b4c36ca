/** Positions for the table's tests, and ways to look at it and touch it. */

import type { Locator, Page } from "@playwright/test";
import type { Scene } from "./app.ts";

export const cards = (text: string) => text.split(" ");

/** Every card of the 52 but those named. */
export function deckWithout(named: string[]): string[] {
  const deck = cards("2 3 4 5 6 7 8 9 10 J Q K A").flatMap((rank) =>
    cards("S H C D").map((suit) => rank + suit),
  );
  return deck.filter((card) => !named.includes(card));
}

/** The player leads, with three sevens among other cards. */
export const SEVENS: Scene = {
  hands: [cards("7S 7C 7D 9S KC AH"), cards("8S 8C 8D 10S QD JH")],
  stock: cards("6C 6D 9C 9D 10C 10D 6H"),
  trump: "H",
};

/** Two sevens lie unbeaten. The seven of trumps can beat either, or pass them on. */
export const TWO_TO_BEAT: Scene = {
  rules: { variant: "perevodnoy" },
  hands: [cards("7H 9S 6S 10D KC AC"), cards("7S 7C 8D JD QD KD AD")],
  trump: "H",
  attacker: 1,
  moves: ["attack 7S 7C"],
};

/** The player has beaten all but the last of `pairs` attack cards, and holds `held` cards. */
export function crowded(players: number, pairs: number, held: number): Scene {
  const ranks = cards("2 3 4 5 6 7 8 9 10 J Q K A");
  // Each attack after the first has the rank of the card that beat the one before.
  const laid = Array.from({ length: pairs }, (_, index) => {
    const [suit, rank] = ["SC"[index % 2], ranks[index]];
    return [rank + suit, ranks[index + 1] + suit];
  });
  const spare = deckWithout([...laid.flat(), "AH"]);
  const hands = Array.from({ length: players }, (_, seat) => spare.splice(0, seat ? 1 : held - 1));
  hands[0].push(...laid.map(([, defence]) => defence));
  hands[players - 1].push(...laid.map(([attack]) => attack));
  const moves = laid.flatMap(([attack, card]) => [`attack ${attack}`, `beat ${attack} ${card}`]);
  const rules = { deck: 52, limit_six: false, first_discard_five: false } as const;
  return {
    rules,
    hands,
    stock: ["AH"],
    trump: "H",
    attacker: players - 1,
    moves: moves.slice(0, -1),
  };
}

export const onTable = (page: Page) =>
  page
    .getByTestId("bout")
    .locator("[data-card]")
    .evaluateAll((lying) => lying.map((card) => card.getAttribute("data-card")).join(" "));

export async function centreOf(locator: Locator): Promise<[number, number]> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the screen`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** The cards whose index, or whose centre if they are in the hand, something else covers. */
export function coveredCards(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const bout = document.querySelector<HTMLElement>("[data-testid=bout]");
    bout?.style.setProperty("pointer-events", "auto");
    const shown = "[data-testid=hand] [data-card], [data-testid=bout] [data-card]";
    const covered = [...document.querySelectorAll(shown)].filter((card) => {
      const marks = [card.querySelector("text"), card.querySelector("text + path")];
      if (card.matches("button")) marks.push(card);
      return marks.some((mark) => {
        const { x, y, width, height } = mark?.getBoundingClientRect() ?? new DOMRect();
        const hit = document.elementsFromPoint(x + width / 2, y + height / 2);
        return (
          hit
            .find((element) => element !== bout && !element.matches("[data-lid]"))
            ?.closest("[data-card]") !== card
        );
      });
    });
    bout?.style.removeProperty("pointer-events");
    return covered.map((card) => card.getAttribute("data-card") ?? "");
  });
}

/** What sticks out of the window less `margin`, which is top, right, bottom and left. */
export function outOfBounds(page: Page, margin = [0, 0, 0, 0]): Promise<string[]> {
  return page.evaluate(([top, right, bottom, left]) => {
    const parts = "button, [data-card], [data-seat] :is(bdi, b), p[data-testid], [role=img]";
    const outside = [...document.querySelectorAll(`[data-testid=table] :is(${parts})`)].filter(
      (part) => {
        const box = part.getBoundingClientRect();
        const spare = [box.top - top, innerWidth - right - box.right];
        return Math.min(...spare, innerHeight - bottom - box.bottom, box.left - left) < -1;
      },
    );
    const { scrollWidth, scrollHeight } = document.documentElement;
    const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
    return [...outside.map((part) => part.outerHTML.slice(0, 120)), ...(scrolls ? ["page"] : [])];
  }, margin);
}
