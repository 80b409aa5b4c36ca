import { beforeEach, expect, test, vi } from "vitest";
import type { FamilyUpdate, Seat } from "../game/boundary.ts";
import { FamilyHost } from "./host.svelte.ts";

/** Each call of Python waits here until the test answers it. */
const device = vi.hoisted(() => ({
  calls: [] as { command: string; answer: (update: unknown) => void }[],
  kept: [] as unknown[],
  otherTab: false,
}));

vi.mock("../python/python.svelte.ts", () => ({
  PythonError: class extends Error {},
  python: {
    call: (command: string) => new Promise((answer) => device.calls.push({ command, answer })),
  },
}));
vi.mock("../storage/family.ts", () => ({ findFamilyGame: async (id: string) => ({ id }) }));
vi.mock("./keeping.ts", () => ({
  keep: async ({ game }: FamilyUpdate) => !device.otherTab && device.kept.push(game.moves) > 0,
}));

function update(seat: Seat | null, awaited: Seat | null, moves: string[] = []) {
  const board = { hand: seat === null ? [] : ["6S"] };
  return {
    game: { id: "a", moves },
    frame: { game: "a", seq: moves.length, seat, steps: [], board },
    handover: awaited === null ? null : { seat: awaited, news: [] },
  };
}

async function answer(command: string, reply: object): Promise<void> {
  await vi.waitFor(() => expect(device.calls[0]?.command).toBe(`family.${command}`));
  device.calls.shift()?.answer(reply);
  await new Promise((wake) => setTimeout(wake));
}

let host: FamilyHost;

beforeEach(async () => {
  Object.assign(device, { calls: [], kept: [], otherTab: false });
  host = new FamilyHost("a");
  host.open();
  await answer("resume", update(null, 0));
  host.lift();
});

test("a curtain that is lifted twice is lifted once", async () => {
  host.lift();
  await answer("look", update(0, null));
  expect([host.curtain, host.stage.board?.hand, device.calls]).toEqual([null, ["6S"], []]);
});

test("a hand that arrives after a switch of apps is not shown", async () => {
  host.conceal();
  await answer("look", update(0, null));
  expect([host.holder, host.stage.board, host.curtain?.seat]).toEqual([null, null, 0]);
});

test("a move is kept, but not shown, if the curtain falls on it", async () => {
  await answer("look", update(0, null));
  host.play("attack 7S");
  host.conceal();
  expect(host.stage.board).toBeNull();
  await answer("play", update(0, 1, ["attack 7S"]));
  expect([host.stage.board, device.kept.at(-1)]).toEqual([null, ["attack 7S"]]);
  await answer("resume", update(null, 1, ["attack 7S"]));
  expect(host.curtain?.seat).toBe(1);
});

test("the next person's curtain holds nothing of the last one's hand", async () => {
  await answer("look", update(0, null));
  host.play("attack 7S");
  await answer("play", update(0, 1, ["attack 7S"]));
  expect([host.holder, host.stage.board, host.curtain?.seat]).toEqual([null, null, 1]);
  expect(JSON.stringify(host.curtain)).not.toContain("6S");
});

test("a game that went on in another tab opens behind the curtain", async () => {
  await answer("look", update(0, null));
  device.otherTab = true;
  host.play("attack 7S");
  await answer("play", update(0, null, ["attack 7S"]));
  expect([host.holder, host.stage.board]).toEqual([null, null]);
  expect(device.calls[0]?.command).toBe("family.resume");
});
