/** The real Pyodide with the page's own archives. Each start takes seconds, so there are few. */

import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { archives } from "../../build/archives.ts";
import { cached } from "../storage/cache.ts";
import { startPython } from "./interpreter.ts";
import { squeeze } from "./sparse.ts";

vi.mock("pyodide", { spy: true });
vi.setConfig({ testTimeout: 240_000, hookTimeout: 240_000 });

const PLAYER = { name: "Аня", avatar: "fox", bot: null };
const fixture = (name: string) =>
  readFileSync(new URL(`../../../tests/fixtures/${name}`, import.meta.url), "utf8");

async function start(version = "1") {
  const { game, stdlib } = await archives();
  const config = { stdLibURL: stdlib };
  const handle = await startPython({ config, game: readFile(game), version });
  const { lastCall, results } = vi.mocked(loadPyodide).mock;
  const call = (command: string, args: object, content?: Uint8Array) =>
    JSON.parse(handle(command, JSON.stringify(args), content));
  return {
    call,
    deal: () => call("solo.deal", { rules: {}, levels: ["master"], player: PLAYER, now: 1 }).value,
    run: (await results[results.length - 1].value).runPython,
    restored: Boolean(lastCall?.[0]?._loadSnapshot),
  };
}

let plain: Awaited<ReturnType<typeof start>>;
let restored: (typeof plain)[];

beforeAll(async () => {
  plain = await start();
  restored = [await start(), await start()];
});

test("the first start is a plain one, and later ones restore its snapshot", () => {
  expect([plain, ...restored].map(({ restored }) => restored)).toEqual([false, true, true]);
});

test("no random state is frozen into the snapshot", () => {
  const drawn = [plain, ...restored].map(({ deal, run }) => {
    const { save, frame } = deal();
    return [save.id, save.bot_seed, frame.commitment, `${save.deck}`, run("random.random()")];
  });
  expect(new Set(drawn.flat()).size).toBe(15);
});

test("a restored Python plays on as a plain one does, and resumes with the last frame", () => {
  let update = plain.deal();
  while (!update.frame.outcome) {
    const { save, frame } = update;
    const resumed = restored[1].call("solo.resume", { save, player: PLAYER }).value;
    expect(resumed).toEqual({ ...update, frame: { ...frame, steps: [] } });

    const plays = Object.values<{ move: string }[]>(frame.choices?.plays ?? {});
    const move = frame.choices?.action ?? plays[0]?.[0].move;
    const [command, args] = move ? ["solo.play", { save, move }] : ["solo.advance", { save }];
    update = plain.call(command, args).value;
    expect(restored[0].call(command, args).value).toEqual(update);
  }
});

describe("the trimmed standard library", () => {
  test("holds all that the game's bytecode imports, inside functions too", () => {
    const count = restored[0].run(`
import dis, marshal, zipfile

def statements(code):
    arguments = [step.argval for step in dis.get_instructions(code)]
    for at, step in enumerate(dis.get_instructions(code)):
        if step.opname == "IMPORT_NAME":
            level, names = [a for a in arguments[:at] if type(a) in (int, tuple) or a is None][-2:]
            yield step.argval, names, level
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from statements(constant)

count = 0
archive = zipfile.ZipFile("/durak.zip")
for file in archive.namelist():
    if file.endswith(".pyc"):
        package = {"__package__": file.rpartition("/")[0].replace("/", ".")}
        for name, names, level in statements(marshal.loads(archive.read(file)[16:])):
            __import__(name, package, None, names, level)
            count += 1
count`);
    expect(count).toBeGreaterThan(300);
  });

  test.each([
    ['__import__("datetime").datetime.strptime("1917", "%Y").year', 1917],
    ["(10**9000 // 10**4000).bit_length()", 16610],
    ['len(__import__("traceback").format_exception(NameError("x", name="x")))', 1],
    ['len(list(__import__("importlib.resources").resources.files("durak").iterdir())) > 0', true],
    ['"Дурак".encode("utf-16").decode("latin-1").encode("latin-1").decode("utf-16")', "Дурак"],
  ])("holds what Python imports by itself for %s", (code, result) => {
    expect(restored[0].run(code)).toBe(result);
  });

  test.each(["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])(
    "opens a player's file in %s",
    (codec) => {
      const text = fixture("record-1.json");
      const content = plain.run("str.encode")(text, codec).toJs();
      const { value } = plain.call("profile.open_record", {}, new TextEncoder().encode(text));
      expect(restored[0].call("profile.open_record", {}, content).value.moves).toEqual(value.moves);
    },
  );
});

test("a snapshot of another version is passed over, and replaced", async () => {
  const python = await start("2");
  expect([python.restored, python.deal().frame.board.hand.length]).toEqual([false, 6]);
  expect(await cached.python.read("2")).toBeDefined();
});

test("a snapshot that Pyodide refuses leads to the plain start", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await cached.python.write("3", squeeze(new Uint8Array(32 * 2 ** 20)));
  const python = await start("3");
  expect([python.restored, python.deal().frame.board.hand.length]).toEqual([false, 6]);
  expect(warn).toHaveBeenCalledOnce();
});
