import { beforeEach, expect, test, vi } from "vitest";
import FORMAT_1 from "./fixtures/offers-1.json";
import { noteExport, noteImport, takeOffer, type Situation } from "./offers.ts";

const stored = new Map<string, string>();

beforeEach(() => {
  stored.clear();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
  });
});

const offer = (given: Partial<Situation>) =>
  takeOffer({ way: "menu", isIPhone: false, games: 0, puzzles: 0, ...given });

test("installing is offered once, after three games, where the browser can do it", () => {
  expect(offer({ way: "prompt", games: 2 })).toBeUndefined();
  for (const way of ["menu", "installed", "insecure"] as const) {
    expect(offer({ way, games: 3 })).toBeUndefined();
  }
  expect(offer({ way: "prompt", games: 3 })).toBe("install");
  expect(offer({ way: "prompt", games: 4 })).toBeUndefined();
});

test.each(["share", "insecure"] as const)("Safari warns once, after the first game: %s", (way) => {
  expect(offer({ way, isIPhone: true })).toBeUndefined();
  expect(offer({ way, isIPhone: true, games: 1 })).toBe("safari");
  expect(offer({ way, isIPhone: true, games: 2 })).toBeUndefined();
});

test("only an iPhone's app that is still empty asks for the profile", () => {
  expect(offer({ way: "installed" })).toBeUndefined();
  expect(offer({ way: "installed", isIPhone: true, games: 1 })).toBeUndefined();
  expect(offer({ way: "installed", isIPhone: true })).toBe("arrival");
  expect(offer({ way: "installed", isIPhone: true })).toBeUndefined();
});

test("a reminder to export comes once, and again only when a copy has been outgrown", () => {
  expect(offer({ games: 40, puzzles: 9 })).toBeUndefined();
  expect(offer({ games: 40, puzzles: 10 })).toBe("export");
  expect(offer({ games: 500 })).toBeUndefined();
  noteExport(500);
  expect(offer({ games: 999 })).toBeUndefined();
  expect(offer({ games: 1000 })).toBe("export");
});

test("what came from a file is not at risk", () => {
  noteImport(120);
  expect(offer({ games: 130 })).toBeUndefined();
});

test("format 1 is read, and is what is written", () => {
  offer({ way: "prompt", games: 3 });
  noteExport(60);
  expect(JSON.parse(stored.get("durak.offers") ?? "")).toEqual(FORMAT_1);
  stored.set("durak.offers", JSON.stringify(FORMAT_1));
  expect(offer({ way: "prompt", games: 119 })).toBeUndefined();
  expect(offer({ way: "prompt", games: 120 })).toBe("export");
});

test.each(["{", "7", '{"made": 1, "copied": "all"}'])(
  "a damaged memory starts anew: %s",
  (text) => {
    stored.set("durak.offers", text);
    expect([offer({ games: 50 }), offer({ games: 50 })]).toEqual(["export", undefined]);
  },
);

test("nothing is offered if it could not be remembered", () => {
  vi.stubGlobal("localStorage", undefined);
  expect(offer({ way: "prompt", games: 100 })).toBeUndefined();
});
