/** One seat's review, filled in a move at a time so that its progress can be shown. */

import type {
  Alternative,
  Frame,
  Grade,
  Line,
  Move,
  Notes,
  Player,
  Review,
  Seat,
} from "../game/boundary.ts";
import { python } from "../python/python.svelte.ts";
import { keepNotes } from "./notes.ts";

/** A move that was not forced, with the frame that it was made from. */
export interface Choice extends Grade {
  chance: number;
  frame: Frame;
}

export class Reviewing {
  readonly record: object;
  readonly seat: Seat;
  players = $state.raw<Player[]>([]);
  /** The frame before each of the seat's moves. Null until they are known. */
  turns = $state.raw<Frame[] | null>(null);
  /** How many of those moves have been graded. */
  graded = $state(0);
  choices = $state.raw<Choice[]>([]);
  /** Null until every move is graded. */
  summary = $state.raw<Review | null>(null);

  /** What the profile keeps. They are made only for the record's owner. */
  notes: Notes | null = null;

  readonly #grades: Grade[] = [];
  readonly #alternatives: Record<number, Alternative[]> = {};
  #stopped = false;

  constructor(record: object, seat: Seat, players: Player[] = []) {
    this.record = record;
    this.seat = seat;
    this.players = players;
  }

  /** The series that every figure is read from: a point for each choice, and one for the end. */
  get chances(): number[] {
    return this.summary?.chances ?? this.choices.map(({ chance }) => chance);
  }

  /** Which of the choices turned the game, or -1. */
  get turning(): number {
    return this.choices.findIndex(({ index }) => index === this.summary?.turning_point?.index);
  }

  async run(): Promise<void> {
    const { record, seat } = this;
    const grades = this.#grades;
    const { frames, players } = await python.call("coach.turns", { record, seat });
    [this.turns, this.players] = [frames, players];
    for (const frame of frames) {
      if (this.#stopped) return;
      const grade = await python.call("coach.grade", { record, index: frame.seq });
      const { chance } = grade;
      this.graded = grades.push(grade);
      if (chance !== null) this.choices = [...this.choices, { ...grade, chance, frame }];
    }
    this.summary = await python.call("coach.sum_up", { record, seat, grades });
    if (seat !== ownerOf(record)) return;
    this.notes = await python.call("coach.notes", { record, seat, grades });
    // Notes that storage refuses are made again when they are next needed.
    await keepNotes(record, this.notes).catch(() => {});
  }

  /** The best three moves in place of an error, and then the error itself. */
  async alternativesTo(choice: Choice): Promise<Alternative[]> {
    const error = { record: this.record, error: this.#gradeOf(choice) };
    return (this.#alternatives[choice.index] ??= await python.call("coach.alternatives", error));
  }

  /** A move played on in place of an error, or as that error. */
  lineOf(choice: Choice, move: Move): Promise<Line> {
    return python.call("coach.line", { record: this.record, error: this.#gradeOf(choice), move });
  }

  #gradeOf(choice: Choice): Grade {
    return this.#grades.find(({ index }) => index === choice.index) ?? choice;
  }

  stop(): void {
    this.#stopped = true;
  }
}

/** Where the record's owner sat. A file may name no seat, or one that its game does not have. */
export function ownerOf(record: object): Seat {
  const { seat, rules } = record as { seat?: unknown; rules?: { players?: number } };
  const seats = Array.from({ length: rules?.players ?? 2 }, (_, index) => index);
  return seats.find((index) => index === seat) ?? 0;
}
