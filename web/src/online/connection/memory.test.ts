import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { evidenceOf } from "../session/witness.ts";
import { accountAt, keepAccount, memory } from "./memory.ts";

const fixture = (name: string) =>
  readFileSync(new URL(`../../../../tests/fixtures/${name}`, import.meta.url), "utf8");

const stored = new Map<string, string>();
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, value: string) => stored.set(key, value),
});
beforeEach(() => stored.clear());

test("what the first release stored is read, and outlasts a change", () => {
  stored.set("durak.online", fixture("online-1.json"));
  stored.set("durak.deals", fixture("deals-1.json"));
  memory.update({ silent: false });
  const released = JSON.parse(fixture("online-1.json"));
  expect(memory.read()).toEqual({ ...released, silent: false, standing: {} });
  expect(accountAt("https://club.example.org/")?.token).toBe("not-a-real-token");
  expect(accountAt("https://club.example.org:8443/")).toBeUndefined();
  expect(evidenceOf("", "9b1f3c5a7d2e4f60").sights).toHaveLength(4);
});

test.each(["{", "7", '{"accounts": [], "sent": null, "muted": "all"}'])(
  "damaged storage gives way to the defaults: %s",
  (text) => {
    stored.set("durak.online", text);
    expect(memory.read()).toMatchObject({ accounts: {}, sent: [], muted: [] });
    keepAccount("https://a.example/", { token: "t", name: "Anna", collected: 0 });
    expect(JSON.parse(stored.get("durak.online") ?? "").format).toBe(1);
    expect(accountAt("https://a.example/")?.token).toBe("t");
  },
);
