/** What the device keeps for online play. docs/formats.md lists it. */

import { createSubscriber } from "svelte/reactivity";
import { DEFAULT_RULES, type Move, type Rules, type TableOptions } from "../../game/boundary.ts";
import { readLocal, writeLocal } from "../../storage/local.ts";
import { warnOfStorage } from "../../ui/notices.svelte.ts";

/** One stored object. Each change starts from what is stored, since other tabs change it too. */
export class Memory<Kept extends object> {
  readonly #name: string;
  readonly #format: number;
  readonly #defaults: Kept;
  /** The object in memory, while the browser refuses to store it. */
  #unstored: Kept | null = null;

  constructor(name: string, format: number, defaults: Kept) {
    this.#name = name;
    this.#format = format;
    this.#defaults = defaults;
  }

  read(): Kept {
    const stored: Record<string, unknown> = Object(this.#unstored ?? readLocal(this.#name));
    const unusable = Object.entries(this.#defaults).filter(
      ([key, usual]) => kindOf(stored[key]) !== kindOf(usual),
    );
    return { ...stored, ...Object.fromEntries(unusable) } as Kept;
  }

  update(changes: Partial<Kept>): void {
    const next = { ...this.read(), ...changes, format: this.#format };
    this.#unstored = writeLocal(this.#name, next) ? null : next;
    if (this.#unstored) warnOfStorage();
  }
}

const kindOf = (value: unknown): string => Object.prototype.toString.call(value);

/** Who the player is on one server. */
export interface Account {
  token: string;
  /** The name in the settings when the server was last told it. */
  name: string;
  /** When the last game that has been fetched from the server's list finished. */
  collected: number;
}

/** A move that the server has not answered yet. */
export interface SentMove {
  id: string;
  move: Move;
  game: string;
  seq: number;
}

/** What a quick match is asked for. Without a variant and a size, it is any game. */
export type Search = Partial<Pick<Rules, "variant" | "players" | "teams"> & { fast: boolean }>;

export const memory = new Memory("online", 1, {
  /** The address that the player chose in place of the site's own server, if any. */
  server: "",
  /** By the server's address, so that a token can only go back to where it came from. */
  accounts: {} as Partial<Record<string, Account>>,
  sent: [] as SentMove[],
  table: { rules: DEFAULT_RULES, clock: 30, reserve: 60, listed: false } as TableOptions,
  quick: { variant: "podkidnoy", players: 2 } as Pick<Rules, "variant" | "players"> &
    Search & { any?: boolean },
  /** The search that goes on while the player is on other screens. */
  standing: {} as { search?: Search; until?: number },
  silent: false as boolean,
  /** The ids of the guests whom the player does not want to hear. */
  muted: [] as string[],
});

export const accountAt = (server: string): Account | undefined => memory.read().accounts[server];

let accountsChanged: (() => void) | undefined;
const followAccounts = createSubscriber((update) => void (accountsChanged = update));

/** An effect that asks runs again when this tab makes or forgets a guest. */
export function hasAnyAccount(): boolean {
  followAccounts();
  return Object.values(memory.read().accounts).some(Boolean);
}

/** Store an account, or with `undefined` forget it. */
export function keepAccount(server: string, account: Account | undefined): void {
  memory.update({ accounts: { ...memory.read().accounts, [server]: account } });
  accountsChanged?.();
}

export function updateAccount(server: string, changes: Partial<Account>): void {
  const account = accountAt(server);
  if (account) keepAccount(server, { ...account, ...changes });
}
