import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Refused } from "../online/connection/refused.ts";

const askApi = vi.hoisted(() => vi.fn());
vi.mock("../online/connection/account.ts", () => ({ askApi }));
vi.mock("../online/connection/server.svelte.ts", () => ({ server: { look: async () => "ready" } }));

test("the first release's letters are sent, and a refused one stays without blocking others", async () => {
  const file = new URL("../../../tests/fixtures/feedback-1.json", import.meta.url);
  const stored = new Map([["durak.feedback", readFileSync(file, "utf8")]]);
  vi.stubGlobal("navigator", { onLine: true, languages: ["en"] });
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
  });
  const { outbox } = await import("./outbox.svelte.ts");
  expect(outbox.draft).toBe("And one more th");

  askApi.mockResolvedValue({}).mockRejectedValueOnce(new Refused({ code: "rate_limited" }));
  await outbox.post("Cut \ud83d");
  const sent = () => askApi.mock.calls.map(([, { text }]) => text);
  expect(sent()).toEqual(["Больше рубашек!", "A bigger clock, please.", "Cut \ufffd"]);
  expect(outbox.waiting.map(({ id }) => id)).toEqual(["5f0c1e9a7b3d5f0c1e9a7b3d"]);

  await Promise.all([outbox.send(), outbox.send()]);
  expect(sent().slice(3)).toEqual(["Больше рубашек!"]);
  expect(JSON.parse(stored.get("durak.feedback") ?? "")).toEqual({
    format: 1,
    draft: "",
    letters: [],
  });
});
