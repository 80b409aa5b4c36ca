import { expect, test } from "vitest";
import { pathIn, reachOf } from "./address.ts";

test.each([
  ["device", ["localhost:8736", "127.0.0.1", "[::1]:80", "0.0.0.0:8736"]],
  ["network", ["192.168.1.5:8736", "10.0.0.2", "172.31.0.9", "[fd00::1]", "dacha.local", "dacha"]],
  ["everyone", ["example.org/durak", "172.32.0.1", "10.example.org", "[2001:db8::1]"]],
])("%s can open links to these hosts", (reach, hosts) => {
  expect(hosts.map((host) => reachOf(`http://${host}/`))).toEqual(hosts.map(() => reach));
});

test.each([
  ["Look: http://localhost:8736/#/s/Ab09z).", "s/Ab09z"],
  ["https://example.org/durak/%23/s/Ab09z\n", "s/Ab09z"],
  ["https://example.org/#%2Fs%2FAb\u200b09z", "s/Ab09z"],
  ["https://example.org/#/replay/@Ab09z", "s/Ab09z"],
  ["https://example.org/#/review/@Ab09z/44", "s/Ab09z"],
  [
    "https://example.org/#/board/trump%20H%3B%20stock%200/take.",
    "board/trump%20H%3B%20stock%200/take",
  ],
  ["https://example.org/#/s", "s/"],
  ["https://example.org/#/replay/a-game-on-another-device", null],
  ["https://example.org/#/stats", null],
  ["Ab09z", null],
])("%j leads to %j", (text, path) => {
  expect(pathIn(text)).toBe(path);
});
