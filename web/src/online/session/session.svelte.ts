/** The state of one table, for a player or a spectator. It reads messages and sends commands. */

import type { Move, MoveClock, Occupant, Pushed, TableState } from "../../game/boundary.ts";
import { Stage } from "../../table/stage/stage.svelte.ts";
import { notify } from "../../ui/notices.svelte.ts";
import { now } from "../../ui/now.ts";
import { connection } from "../connection/connection.svelte.ts";
import { memory, type Search, type SentMove } from "../connection/memory.ts";
import { notePlaying } from "../connection/playing.svelte.ts";
import type { Ask, Command, Rest } from "../connection/socket.ts";
import { commandId } from "../connection/random.ts";
import { attempt, refusal, Refused } from "../connection/refused.ts";
import { searchFor } from "../connection/search.svelte.ts";
import { server } from "../connection/server.svelte.ts";
import type { Destination } from "./destination.ts";
import { Holding } from "./holding.ts";
import { settle } from "./results.svelte.ts";
import { Talk } from "./talk.svelte.ts";
import { witnessDeal, witnessFrame, type Answer } from "./witness.ts";

/** Trying again would not help. */
const SHUT_OUT = ["no_table", "removed", "table_full", "bad_rules", "bad_message", "in_rated_game"];
const NO_SEAT = ["table_full", "wrong_phase"];
/** One for each table that the player may have left in the middle of a move. */
const MOST_SENT = 5;
const LONGER_THAN_A_RELOAD_MS = 20_000;

export class TableSession {
  stage = $state.raw(new Stage());
  table = $state.raw<TableState | null>(null);
  /** `Date.now()` when `table` came, which its `bots_in` counts from. */
  heard = $state(0);
  /** The player is done for this bout. */
  passing = $state(false);
  /** Who else searches, while this is a quick table that waits. */
  seeking = $state.raw<Pushed["seeking"] | null>(null);
  /** Why the session is over. */
  ended = $state.raw<Refused | null>(null);
  /** `Date.now()` when each guest who is away was first seen so. */
  #awaySince = $state.raw<Partial<Record<string, number>>>({});
  #clocks = $state.raw<(MoveClock & { since: number })[]>([]);
  readonly holding = new Holding(() => this.stage);
  readonly talk = new Talk(() => this.table);

  readonly #destination: Destination;
  #sent: SentMove | null = null;
  #shown: Promise<void> = Promise.resolve();
  /** The part of the deal that is on its way to the server. */
  #answering: string | null = null;

  constructor(destination: Destination) {
    this.#destination = destination;
  }

  /** How to come back. A quick table that has not dealt keeps no seat for whoever disconnects. */
  get wayBack(): Destination {
    const { table } = this;
    if (!table) return this.#destination;
    if (table.seat === null) return { type: "watch", code: table.code };
    if (!table.quick || this.stage.current) return { type: "join", code: table.code };
    return { type: "quick", ...this.search };
  }

  /** What quick match was asked for. After a reload in mid-game, that is a game like this one. */
  get search(): Search {
    if (this.#destination.type === "quick") return this.#destination;
    const { fast } = memory.read().quick;
    return { ...(this.table && searchFor(this.table.rules)), fast };
  }

  /** The seat's clock, if it runs. The player's own stops once they have answered. */
  clockOf(seat: number | null | undefined): (MoveClock & { since: number }) | undefined {
    if (seat === this.table?.seat && this.stage.hasAnswered) return undefined;
    return this.#clocks.find((clock) => clock.seat === seat);
  }

  /** Whether a seat is empty, or its guest has been away for longer than a reload takes. */
  hasGone(who: Occupant | null | undefined): boolean {
    const since = this.#awaySince[who?.guest ?? ""];
    return !who || (since !== undefined && now() - since > LONGER_THAN_A_RELOAD_MS);
  }

  /** Sit down, and stay until the returned function is called. The seat is kept after that. */
  open(): () => void {
    const stops = [
      connection.on("table", (table) => this.#seeTable(table)),
      connection.on("frame", (message) => this.#seeFrame(message)),
      connection.on("held", ({ held, passing }) => {
        this.passing = passing;
        this.holding.hear(held, this.#shown);
      }),
      connection.on("seeking", (seeking) => (this.seeking = seeking)),
      connection.on("finished", settle),
      connection.on("said", (said) => this.talk.hear(said)),
      connection.on("called_off", () => this.#searchAgain()),
      connection.on("closed", ({ why }) => {
        this.ended = new Refused({ code: "table_closed", reason: why });
      }),
      connection.attend(
        (ask) => this.#sitDown(ask),
        () => (this.wayBack.type === "quick" ? undefined : this.wayBack.code),
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Send a command. A refusal becomes a notice, and gives false. */
  async ask<Type extends Command>(type: Type, ...rest: Rest<Type>): Promise<boolean> {
    return (await attempt(connection.request(type, ...rest))) !== undefined;
  }

  play(move: Move): void {
    const frame = this.stage.frame;
    if (!frame) return;
    const sent = { id: commandId(), move, game: frame.game, seq: frame.seq };
    memory.update({ sent: [sent, ...memory.read().sent].slice(0, MOST_SENT) });
    void this.#send(sent);
  }

  async #send(sent: SentMove): Promise<void> {
    const { id, ...fields } = (this.#sent = sent);
    const refused = await connection.request("play", fields, id).then(() => null, refusal);
    if (refused?.code === "abandoned") return;
    memory.update({ sent: memory.read().sent.filter((other) => other.id !== id) });
    if (refused) await this.#shown;
    if (this.#sent !== sent) return;
    this.#sent = null;
    // A stale "take" or "done" needs no notice: auto-move or the clock has made that move.
    const needless = refused?.code === "stale" && !sent.move.includes(" ");
    if (refused && !needless) this.stage.refuse(refused.key);
  }

  async #sitDown(ask: Ask): Promise<void> {
    if (this.ended) return;
    const way = this.wayBack;
    const { type, ...fields } = way;
    try {
      await ask(type, fields).catch(async (error: unknown) => {
        if (way.type !== "join" || !NO_SEAT.includes(refusal(error).code)) throw error;
        await ask("watch", { code: way.code });
        notify({ key: "online.noSeat" });
      });
    } catch (error) {
      const refused = refusal(error);
      const { code, reason } = refused;
      // Too many wrong codes bring a rate limit, which must not end a session that has begun.
      const limited = code === "rate_limited" && (reason || !this.table);
      if (!SHUT_OUT.includes(code) && !limited) throw error;
      this.ended = refused;
    }
  }

  #seeTable(table: TableState): void {
    this.table = table;
    this.heard = Date.now();
    this.#notePlaying();
    if (table.phase === "waiting" && this.stage.current) this.stage = new Stage();
    const away = table.seats.flatMap((who) => (who?.guest && !who.here ? who.guest : []));
    this.#awaySince = Object.fromEntries(away.map((id) => [id, this.#awaySince[id] ?? this.heard]));
    if (!table.deal || table.seat === null) return;
    const answer = witnessDeal(server.address ?? "", table.deal, table.seat);
    if (answer) void this.#answer(answer);
  }

  #notePlaying(): void {
    const { table } = this;
    if (table) notePlaying(table.code, table.phase === "playing" && table.seat !== null);
  }

  async #answer(answer: Answer): Promise<void> {
    const text = JSON.stringify(answer);
    if (this.#answering === text) return;
    this.#answering = text;
    // Too late is no fault: the result then says how little this device can prove.
    await connection.request(answer.type, answer.fields).catch(refusal);
    if (this.#answering === text) this.#answering = null;
  }

  /** The server seats the player for another game by itself. */
  #searchAgain(): void {
    this.stage = new Stage();
    notify({ key: "online.calledOff" });
  }

  #seeFrame({ frame, clock, also_timed = [], passing, held }: Pushed["frame"]): void {
    witnessFrame(server.address ?? "", frame);
    this.#notePlaying();
    const since = Date.now();
    this.#clocks = [clock ?? [], also_timed].flat().map((each) => ({ ...each, since }));
    this.passing = passing;
    const isHere = (sent: SentMove | null) => sent?.game === frame.game && sent.seq === frame.seq;
    // Drawing the same position again would pull the unanswered move back into the hand.
    if (isHere(this.#sent) && this.stage.pending && frame.steps.length === 0) return;
    const isFirst = !this.stage.current;
    this.#shown = this.stage.show(frame);
    if (held) this.holding.hear(held, this.#shown);
    const unanswered = isFirst && memory.read().sent.find(isHere);
    if (unanswered) void this.#shown.then(() => this.#resume(unanswered));
  }

  /** A move that was made just before the page was reloaded. */
  #resume(sent: SentMove): void {
    this.stage.propose(sent.move);
    void this.#send(sent);
  }
}
