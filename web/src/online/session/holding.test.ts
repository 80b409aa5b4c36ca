import { beforeEach, expect, test, vi } from "vitest";
import { connection } from "../connection/connection.svelte.ts";
import { Holding } from "./holding.ts";

vi.mock("../connection/connection.svelte.ts", () => ({ connection: { request: vi.fn() } }));
vi.mock("../../table/stage/stage.svelte.ts", () => ({ NO_ANSWER: { cards: [], done: false } }));

const NONE = { cards: [], done: false };
const SEVEN = { cards: ["7D"], done: false };
const settled = () => new Promise((resolve) => setTimeout(resolve));

let stage, holding, reply;
beforeEach(() => {
  stage = { frame: { game: "one", seq: 2 }, held: NONE };
  holding = new Holding(() => stage);
  connection.request.mockImplementation(() => new Promise((resolve) => (reply = resolve)));
});

test("a frame that crosses an answer does not undo it", async () => {
  holding.hold(SEVEN);
  holding.hear(NONE, Promise.resolve());
  await settled();
  expect(stage.held).toEqual(SEVEN);
});

test("an answer that the server did not take goes back into the hand", async () => {
  holding.hold(SEVEN);
  reply({});
  await settled();
  expect(stage.held).toEqual(NONE);
});

test("a held card stays up until its move has been shown", async () => {
  let show;
  holding.hear(SEVEN, Promise.resolve());
  holding.hear(NONE, new Promise((resolve) => (show = resolve)));
  await settled();
  expect(stage.held).toEqual(SEVEN);
  show();
  await settled();
  expect(stage.held).toEqual(NONE);
});
