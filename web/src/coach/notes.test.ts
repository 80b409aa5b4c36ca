import { expect, test } from "vitest";
import fixture from "../../../tests/fixtures/coach-1.json";
import { notesOf } from "./notes.ts";

const [game] = fixture.games;
const [error] = game.notes.errors;

test("the fixture's notes are read", () => {
  expect(notesOf(game)).toBe(game.notes);
});

test.each([
  { format: 2 },
  { accuracy: "high" },
  { errors: [null] },
  { errors: [error, error] },
  { errors: [{ ...error, index: game.moves.length }] },
  { errors: [{ ...error, habit: "constructor" }] },
  { errors: [{ ...error, loss: -1 }] },
])("notes with %j count as none, so the game is reviewed again", (change) => {
  expect(notesOf({ ...game, notes: { ...game.notes, ...change } })).toBeNull();
});
