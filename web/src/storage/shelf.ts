/** Games of one kind, kept by their ids apart from the saved game and the profile. */

import { database } from "./database.ts";

export class Shelf<Game extends { id: string }> {
  readonly #prefix: string;
  /** What the browser has refused to store, so that play goes on for as long as the tab is open. */
  readonly #unstored = new Map<string, Game>();

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  async find(id: string): Promise<Game | undefined> {
    const stored = async () => (await database()).get("values", this.#prefix + id) as Promise<Game>;
    return this.#unstored.get(id) ?? stored().catch(() => undefined);
  }

  async all(): Promise<Game[]> {
    const stored = async () => {
      const keys = IDBKeyRange.bound(this.#prefix, `${this.#prefix}\uffff`);
      return (await database()).getAll("values", keys) as Promise<Game[]>;
    };
    const games = (await stored().catch(() => [])).filter(({ id }) => !this.#unstored.has(id));
    return [...games, ...this.#unstored.values()];
  }

  /** Store `game` if it `fits` in place of the stored one, which another tab may have changed. */
  async store(
    game: Game,
    fits: (stored: Game | undefined) => boolean,
  ): Promise<"stored" | "unfit" | "unstored"> {
    try {
      const { store, done } = (await database()).transaction("values", "readwrite");
      const replace = async () => {
        const stored = this.#unstored.get(game.id) ?? (await store.get(this.#prefix + game.id));
        if (!fits(stored as Game | undefined)) return "unfit";
        await store.put(game, this.#prefix + game.id);
        return "stored";
      };
      const [result] = await Promise.all([replace(), done]);
      if (result === "stored") this.#unstored.delete(game.id);
      return result;
    } catch {
      this.#unstored.set(game.id, game);
      return "unstored";
    }
  }

  async delete(id: string): Promise<void> {
    this.#unstored.delete(id);
    await database()
      .then((opened) => opened.delete("values", this.#prefix + id))
      .catch(() => {});
  }
}
