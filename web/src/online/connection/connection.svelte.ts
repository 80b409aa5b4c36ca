/** The guest's connection. It comes back by itself, and resends what was not answered. */

import { LATER_RULES, type OwnGuest, type Pushed, type Welcome } from "../../game/boundary.ts";
import { settings } from "../../settings/settings.svelte.ts";
import { watchLocal } from "../../storage/local.ts";
import { accountAt } from "./memory.ts";
import { notePlaying, noteSeats } from "./playing.svelte.ts";
import { commandId } from "./random.ts";
import { refusal, Refused } from "./refused.ts";
import { server } from "./server.svelte.ts";
import { CommandSocket, type Ask, type Listener, type PushedMessage, type Rest } from "./socket.ts";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 4000;
/** While no screen waits for the connection, a server that is down must not drain a battery. */
const LONGEST_IDLE_RETRY_MS = 60_000;
/** Connecting again would get the same answer. */
const FINAL = ["bad_token", "banned"];

/** `stranger`: this device has no guest on the server. `refused`: `why` says why. */
export type Status = "closed" | "connecting" | "open" | "lost" | "stranger" | "refused";

class Connection {
  status = $state<Status>("closed");
  why = $state.raw<Refused | null>(null);
  /** Known from the first reply to `hello` until the next restart. */
  guest = $state.raw<OwnGuest | null>(null);
  /** Where the guest held a seat at the last `hello`, and what has begun or ended since. */
  tables = $state.raw<Welcome["tables"]>([]);
  levels = $state.raw<string[]>([]);

  #holders = 0;
  /** Those of the holders that show something of the server's. */
  #screens = 0;
  #socket: CommandSocket | undefined;
  #token: string | undefined;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  /** Counts restarts. Work that was begun before the latest one stops when it sees the change. */
  #generation = 0;
  #rejoin: ((ask: Ask) => Promise<void>) | undefined;
  #table: (() => string | undefined) | undefined;
  #waiting: (() => void)[] = [];
  #listeners: { type: string; handler: (message: never) => void }[] = [];

  /** For a screen: say `hello` afresh, and stay connected until the returned function is called. */
  hold(): () => void {
    this.#holders += 1;
    if (this.#screens++ === 0) this.restart();
    return () => {
      // What the last screen is still waiting to send is abandoned with it.
      const isWaiting = --this.#screens === 0 && this.status !== "open";
      if (--this.#holders === 0 || isWaiting) this.restart();
    };
  }

  /** Stay connected with no screen waiting, until the returned function is called. */
  holdInBackground(): () => void {
    if (this.#holders++ === 0) this.restart();
    return () => --this.#holders === 0 && this.restart();
  }

  /**
   * Run `rejoin` on every new socket, before anything is resent. Closing the socket leaves the table.
   * `table` gives the table's code, once that is known.
   */
  attend(rejoin: (ask: Ask) => Promise<void>, table?: () => string | undefined): () => void {
    this.#rejoin = rejoin;
    this.#table = table;
    this.restart();
    return () => {
      if (this.#rejoin !== rejoin) return;
      this.#rejoin = this.#table = undefined;
      this.restart();
    };
  }

  /** Listen to the server's messages of one type, until the returned function is called. */
  on<Type extends keyof Pushed>(type: Type, handler: (message: Pushed[Type]) => void): () => void {
    const listener = { type, handler };
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** Send a command as often as it takes to get its reply. It rejects with a `Refused`. */
  request: Ask = async (type, ...[fields, id = commandId()]) => {
    for (
      const generation = this.#generation;
      generation === this.#generation && this.#holders > 0;
    ) {
      if (this.status !== "open" || !this.#socket) {
        await new Promise<void>((wake) => this.#waiting.push(wake));
        continue;
      }
      const socket = this.#socket;
      try {
        return await socket.ask(type, ...([fields, id] as Rest<typeof type>));
      } catch (error) {
        if (socket === this.#socket) throw error;
      }
    }
    throw new Refused({ code: "abandoned" });
  };

  /** Drop the socket and all that waits on it. Begin again if anyone holds the connection. */
  restart(): void {
    this.#generation += 1;
    this.#closeSocket();
    this.#failures = 0;
    this.guest = this.why = null;
    this.#setStatus(this.#holders > 0 ? "connecting" : "closed");
    if (this.#holders > 0) queueMicrotask(() => void this.#connect());
  }

  /** The device has woken or changed network: find out at once where things stand. */
  wake(): void {
    if (this.#socket) this.#socket.ping();
    else if (this.status === "lost") void this.#connect();
  }

  /** Another tab may have made a guest, or recovered one. */
  followAccount(): void {
    if (server.address && accountAt(server.address)?.token !== this.#token) this.restart();
  }

  async #connect(): Promise<void> {
    const generation = this.#generation;
    clearTimeout(this.#retry);
    const reach = server.reach === "ready" ? "ready" : await server.look();
    if (generation !== this.#generation || this.#socket || this.#holders === 0) return;
    if (reach === "none") return this.#setStatus("lost");
    if (reach !== "ready" || !server.address) return this.#onLost();
    this.#token = accountAt(server.address)?.token;
    if (!this.#token) return this.#setStatus("stranger");
    const listener: Listener = {
      onpush: (message) => this.#dispatch(message),
      onclose: (why) => this.#onLost(why),
    };
    const socket = (this.#socket = new CommandSocket(server.address, listener, this.#table?.()));
    await this.#sayHello(socket).catch(
      (error) => socket === this.#socket && this.#onLost(refusal(error)),
    );
  }

  async #sayHello(socket: CommandSocket): Promise<void> {
    const { avatar, autoMove } = settings;
    const hello = {
      token: this.#token,
      avatar,
      auto_move: autoMove,
      knows: [...LATER_RULES, "hold"],
    };
    const { guest, tables, levels } = await socket.ask("hello", hello);
    Object.assign(this, { guest, tables, levels });
    noteSeats(tables);
    await this.#rejoin?.(socket.ask);
    if (socket !== this.#socket) return;
    this.#failures = 0;
    this.#setStatus("open");
  }

  #dispatch(message: PushedMessage): void {
    if (message.type === "guest") this.guest = message.guest;
    if (message.type === "game_began" || message.type === "game_ended") {
      const [code, isPlaying] = [message.code, message.type === "game_began"];
      const others = this.tables.filter((table) => table.code !== code);
      this.tables = isPlaying ? [...others, { code, phase: "playing" }] : others;
      notePlaying(code, isPlaying);
    }
    for (const { type, handler } of this.#listeners)
      if (type === message.type) handler(message as never);
  }

  #onLost(why: Refused | null = null): void {
    this.#closeSocket();
    this.why = why;
    if (why && FINAL.includes(why.code)) return this.#setStatus("refused");
    this.#setStatus("lost");
    // Jitter keeps everyone from reconnecting to a restarted server in the same instant.
    const longest = this.#screens > 0 || this.#rejoin ? LONGEST_RETRY_MS : LONGEST_IDLE_RETRY_MS;
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, longest);
    this.#retry = setTimeout(() => void this.#connect(), pause * (0.5 + Math.random() / 2));
  }

  #closeSocket(): void {
    clearTimeout(this.#retry);
    this.#socket?.close();
    this.#socket = undefined;
  }

  #setStatus(status: Status): void {
    this.status = status;
    for (const wake of this.#waiting.splice(0)) wake();
  }
}

export const connection = new Connection();

for (const event of ["online", "offline", "pageshow"]) {
  addEventListener(event, () => connection.wake());
}
document.addEventListener("visibilitychange", () => document.hidden || connection.wake());
watchLocal("online", () => connection.followAccount());
