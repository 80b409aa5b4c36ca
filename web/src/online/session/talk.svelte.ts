/** What is being said at a table, the gifts that stand on it, and whom the player has muted. */

import { SvelteMap } from "svelte/reactivity";
import type { Pushed, Seat, TableState } from "../../game/boundary.ts";
import { memory } from "../connection/memory.ts";
import { isKnown } from "./sayings.ts";

const READING_TIME_MS = 4500;
const MOST_MUTED = 500;

export type Said = Pushed["said"];

export class Talk {
  /** By the seat where it is shown: the speaker's, or that of a gift's receiver. */
  readonly bubbles = new SvelteMap<Seat, Said>();
  silent = $state(memory.read().silent);

  #muted = $state.raw(memory.read().muted);
  /** By the receiver, who may change seats between games. */
  readonly #gifts = new SvelteMap<string, { item: string; giver: string }>();
  readonly #table: () => TableState | null;

  constructor(table: () => TableState | null) {
    this.#table = table;
  }

  hear(said: Said): void {
    const giver = this.#who(said.seat);
    const place = said.kind === "gift" ? (said.to ?? -1) : said.seat;
    if (!isKnown(said) || !this.#isHeard(giver) || !this.#who(place)) return;
    if (said.kind === "gift") this.#gifts.set(this.#who(place), { item: said.item, giver });
    this.bubbles.set(place, said);
    setTimeout(
      () => this.bubbles.get(place) === said && this.bubbles.delete(place),
      READING_TIME_MS,
    );
  }

  /** The last gift that this seat was given. */
  giftAt(seat: Seat): string | null {
    const gift = this.#gifts.get(this.#who(seat));
    return gift && this.#isHeard(gift.giver) ? gift.item : null;
  }

  isMuted(guest: string): boolean {
    return this.#muted.includes(guest);
  }

  mute(guest: string, on: boolean): void {
    const others = memory.read().muted.filter((other) => other !== guest);
    this.#muted = on ? [guest, ...others].slice(0, MOST_MUTED) : others;
    memory.update({ muted: this.#muted });
    this.bubbles.clear();
  }

  muteAll(on: boolean): void {
    this.silent = on;
    memory.update({ silent: on });
    this.bubbles.clear();
  }

  #isHeard(guest: string): boolean {
    const isOwn = guest === this.#who(this.#table()?.seat ?? -1);
    return guest !== "" && (isOwn || !(this.silent || this.isMuted(guest)));
  }

  /** A guest's id or a bot's face, or nothing for an empty seat. */
  #who(seat: Seat): string {
    const occupant = this.#table()?.seats[seat];
    return occupant ? (occupant.guest ?? occupant.avatar) : "";
  }
}
