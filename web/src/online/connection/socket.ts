/** One WebSocket to the server: commands and their replies, and a heartbeat. */

import type { ErrorReply, Pushed, SocketCommands } from "../../game/boundary.ts";
import { commandId } from "./random.ts";
import { Refused } from "./refused.ts";

/** An idle socket is pinged this often. */
const HEARTBEAT_MS = 10_000;
/** A dead connection can look open for minutes, so this much silence after a command ends it. */
const TIMEOUT_MS = 6000;

export type Command = keyof SocketCommands;
export type Reply<Type extends Command> = SocketCommands[Type]["reply"];
/** What follows a command's type. Fields that are all optional may be left out. */
export type Rest<Type extends Command, Fields = SocketCommands[Type]["args"]> =
  Record<string, never> extends Fields
    ? [fields?: Fields, id?: string]
    : [fields: Fields, id?: string];
export type Ask = <Type extends Command>(type: Type, ...rest: Rest<Type>) => Promise<Reply<Type>>;

export type PushedMessage = Pushed[keyof Pushed];
type Message =
  PushedMessage | { type: "ok"; id: string } | ({ type: "error"; id: string | null } & ErrorReply);

export interface Listener {
  onpush?: (message: PushedMessage) => void;
  /** `why` is the server's last error, or else `unreachable`. */
  onclose?: (why: Refused) => void;
}

export class CommandSocket {
  readonly #ws: WebSocket;
  readonly #opened: Promise<unknown>;
  readonly #waiting = new Map<string, (reply: object) => void>();
  #listener: Listener;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #why = new Refused({ code: "unreachable" });
  #closed = false;

  /** Naming the `table` lets a proxy bring everyone there to one node of the server. */
  constructor(server: string, listener: Listener = {}, table?: string) {
    this.#listener = listener;
    const route = table ? `?table=${table}` : "";
    this.#ws = new WebSocket(`${server.replace(/^http/, "ws")}api/v1/socket${route}`);
    this.#opened = new Promise((resolve) => (this.#ws.onopen = resolve));
    this.#ws.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#ws.onclose = () => this.#end();
  }

  ask: Ask = (type, ...[fields, id = commandId()]) =>
    new Promise((resolve, reject) => {
      if (this.#closed) return reject(this.#why);
      this.#waiting.set(id, (reply) =>
        reply instanceof Refused ? reject(reply) : resolve(reply as Reply<typeof type>),
      );
      if (this.#waiting.size === 1) this.#resetTimer();
      const text = JSON.stringify({ ...fields, type, id });
      void this.#opened.then(() => this.#closed || this.#ws.send(text));
    });

  /** Find out now whether the socket still works. */
  ping(): void {
    this.ask("ping").catch(() => {});
  }

  /** Close the socket without telling the listener. */
  close(): void {
    this.#listener = {};
    this.#end();
  }

  #receive(message: Message): void {
    const refused = message.type === "error" ? new Refused(message) : null;
    const id = "id" in message && message.id;
    const answer = id && this.#waiting.get(id);
    if (id) this.#waiting.delete(id);
    this.#resetTimer();
    if (answer) answer(refused ?? message);
    else if (refused) this.#why = refused;
    else if (message.type !== "ok" && message.type !== "error") this.#listener.onpush?.(message);
  }

  #resetTimer(): void {
    clearTimeout(this.#timer);
    this.#timer =
      this.#waiting.size > 0
        ? setTimeout(() => this.#end(), TIMEOUT_MS)
        : setTimeout(() => this.ping(), HEARTBEAT_MS);
  }

  #end(): void {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#ws.onmessage = this.#ws.onclose = null;
    this.#ws.close();
    this.#listener.onclose?.(this.#why);
    for (const answer of this.#waiting.values()) answer(this.#why);
    this.#waiting.clear();
  }
}
