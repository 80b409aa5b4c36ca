import { afterEach, beforeEach, expect, test, vi } from "vitest";

const SERVER = "http://127.0.0.1/";
const GUEST = { id: "g1", name: "Ann" };

const server = vi.hoisted(() => ({ address: "", reach: "", look: async () => server.reach }));
vi.mock("./server.svelte.ts", () => ({ server }));
vi.mock("../../settings/settings.svelte.ts", () => ({ settings: {} }));

/** The server's end of each socket that the page has opened. */
let sockets: FakeSocket[];
let stored: Map<string, string>;
let window: EventTarget;
let connection: typeof import("./connection.svelte.ts").connection;

class FakeSocket {
  sent = [];
  closed = false;
  onopen;
  onmessage;
  onclose;

  constructor() {
    sockets.push(this);
    queueMicrotask(() => this.onopen());
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.closed = true;
  }

  get types() {
    return this.sent.map(({ type }) => type);
  }

  async push(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
    await pass();
  }

  /** Answer the last command. */
  reply(fields = {}) {
    return this.push({ type: "ok", id: this.sent.at(-1).id, ...fields });
  }

  welcome(tables = []) {
    return this.reply({ guest: GUEST, tables, levels: [] });
  }

  async drop() {
    this.onclose?.();
    await pass();
  }
}

const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);
const last = () => sockets.at(-1);
const outcome = (request) => request.catch(({ code }) => code);

function keepToken(token) {
  const accounts = token ? { [SERVER]: { token } } : {};
  stored.set("durak.online", JSON.stringify({ accounts }));
}

async function anotherTabKeeps(token) {
  keepToken(token);
  window.dispatchEvent(Object.assign(new Event("storage"), { key: "durak.online" }));
  await pass();
}

async function hold() {
  const release = connection.hold();
  await pass();
  return release;
}

async function open(tables = []) {
  const release = await hold();
  await last().welcome(tables);
  return release;
}

/** Let the connection try again, and say how long it waited. */
async function retry() {
  const before = Date.now();
  await vi.advanceTimersToNextTimerAsync();
  await pass();
  return Date.now() - before;
}

beforeEach(async () => {
  [sockets, stored, window] = [[], new Map(), new EventTarget()];
  Object.assign(server, { address: SERVER, reach: "ready" });
  keepToken("first");
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null });
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("document", new EventTarget());
  vi.resetModules();
  ({ connection } = await import("./connection.svelte.ts"));
  vi.useFakeTimers();
}, 60_000);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("holders share one socket, which closes when the last lets go", async () => {
  const releases = [await open(), await hold()];
  expect([connection.status, connection.guest, sockets.length]).toEqual(["open", GUEST, 1]);
  releases[0]();
  expect([connection.status, last().closed]).toEqual(["open", false]);
  releases[1]();
  await pass(60_000);
  expect([connection.status, connection.guest, last().closed]).toEqual(["closed", null, true]);
  expect(sockets).toHaveLength(1);
});

test("a holder in the background keeps the socket after the last screen, and retries slowly", async () => {
  connection.holdInBackground();
  (await open())();
  expect([connection.status, last().closed]).toEqual(["open", false]);
  const pauses = [];
  while (pauses.length < 10) {
    await last().drop();
    pauses.push(await retry());
  }
  expect(pauses.at(-1)).toBeGreaterThanOrEqual(30_000);
  await last().drop();
  await open();
  expect(connection.status).toBe("open");
});

test("a request is abandoned if nobody holds the connection, or its holder goes", async () => {
  expect(await outcome(connection.request("games"))).toBe("abandoned");
  const release = await open();
  const waiting = outcome(connection.request("games"));
  await pass();
  release();
  expect(await waiting).toBe("abandoned");
});

test("the pause between tries doubles up to four seconds, and starts over after a success", async () => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  await open();
  const pauses = [];
  for (let tries = 0; tries < 6; tries++) {
    await last().drop();
    expect([connection.status, connection.guest]).toEqual(["lost", GUEST]);
    pauses.push(await retry());
  }
  expect(pauses).toEqual([300, 600, 1200, 2400, 4000, 4000]);
  await last().welcome();
  await last().drop();
  expect(await retry()).toBe(300);
});

test("a device that is back online does not wait out the pause", async () => {
  await open();
  await last().drop();
  window.dispatchEvent(new Event("online"));
  await pass();
  await last().welcome();
  await pass(5000);
  expect([connection.status, sockets.length]).toEqual(["open", 2]);
});

test("a quiet socket is pinged, and replaced if it stays silent", async () => {
  await open();
  await pass(10_000);
  expect(last().types).toEqual(["hello", "ping"]);
  await pass(6000);
  expect([connection.status, last().closed]).toEqual(["lost", true]);
  await retry();
  expect(sockets).toHaveLength(2);
});

test("an unanswered command is resent under its id, after the table is joined again", async () => {
  connection.attend((ask) => ask("join"));
  await open();
  await last().reply();
  const played = connection.request("play", { move: "take" });
  await pass();
  await last().drop();
  await retry();
  await last().welcome();
  expect(last().types).toEqual(["hello", "join"]);
  await last().reply();
  expect(last().types).toEqual(["hello", "join", "play"]);
  expect(last().sent[2]).toEqual(sockets[0].sent[2]);
  await last().reply({ seq: 7 });
  expect(await played).toMatchObject({ seq: 7 });
});

test("a refused command is not resent, and leaves the socket open", async () => {
  await open();
  const played = outcome(connection.request("play"));
  await pass();
  await last().reply({ type: "error", code: "stale" });
  expect([await played, connection.status]).toEqual(["stale", "open"]);
  await last().drop();
  await retry();
  await last().welcome();
  expect(last().types).toEqual(["hello"]);
});

test("leaving a table does not undo the joining of the next", async () => {
  await open();
  const leaveFirst = connection.attend((ask) => ask("join", { code: "A" }));
  connection.attend((ask) => ask("join", { code: "B" }));
  leaveFirst();
  await pass();
  await last().welcome();
  expect(sockets.map(({ sent }) => sent[1]?.code)).toEqual([undefined, "B"]);
});

test.each([
  ["bad_token", "refused", 1],
  ["banned", "refused", 1],
  ["rate_limited", "lost", 2],
])("a greeting refused as %s leaves it %s", async (code, status, tries) => {
  await hold();
  await last().reply({ type: "error", code });
  expect([connection.status, connection.why.code]).toEqual([status, code]);
  await pass(5000);
  expect(sockets).toHaveLength(tries);
});

test("the server's last error says why it closed the socket", async () => {
  await open();
  await last().push({ type: "error", id: null, code: "banned" });
  await last().drop();
  expect([connection.status, connection.why.code]).toEqual(["refused", "banned"]);
});

test("no socket is opened until the server is found", async () => {
  server.reach = "unreachable";
  await hold();
  await retry();
  expect([connection.status, sockets.length]).toEqual(["lost", 0]);
  server.reach = "ready";
  await retry();
  expect(sockets).toHaveLength(1);
});

test("it follows the guest that another tab makes, recovers or signs out", async () => {
  keepToken(null);
  await hold();
  expect([connection.status, sockets.length]).toEqual(["stranger", 0]);
  for (const token of ["made", "made", "recovered"]) await anotherTabKeeps(token);
  expect(sockets.map(({ sent }) => sent[0].token)).toEqual(["made", "recovered"]);
  await anotherTabKeeps(null);
  expect(connection.status).toBe("stranger");
  expect(sockets.map(({ closed }) => closed)).toEqual([true, true]);
});

test("a command is never resent as another guest", async () => {
  await open();
  const resigned = outcome(connection.request("resign"));
  await pass();
  await anotherTabKeeps("second");
  await last().welcome();
  expect([await resigned, last().types]).toEqual(["abandoned", ["hello"]]);
});

test("a listener hears its own type until it stops, and an ended game frees its table", async () => {
  await open([{ code: "A" }, { code: "B" }]);
  const heard = [];
  const stop = connection.on("game_ended", ({ code }) => heard.push(code));
  await last().push({ type: "table", code: "B" });
  await last().push({ type: "game_ended", code: "A" });
  expect(connection.tables).toEqual([{ code: "B" }]);
  stop();
  await last().push({ type: "game_ended", code: "B" });
  expect(heard).toEqual(["A"]);
});
