import { expect, test } from "vitest";
import { codeIn, reachOf } from "./address.ts";

test.each([
  ["device", ["localhost:8736", "127.0.0.1", "[::1]:80", "0.0.0.0:8736"]],
  ["network", ["192.168.1.5:8736", "10.0.0.2", "172.31.0.9", "[fd00::1]", "dacha.local", "dacha"]],
  ["everyone", ["example.org/durak", "172.32.0.1", "10.example.org", "[2001:db8::1]"]],
])("%s can open links to these hosts", (reach, hosts) => {
  expect(hosts.map((host) => reachOf(`http://${host}/`))).toEqual(hosts.map(() => reach));
});

test.each([
  ["Look: http://localhost:8736/#/s/Ab09z).", "Ab09z"],
  ["https://example.org/durak/%23/s/Ab09z\n", "Ab09z"],
  ["https://example.org/#/s", ""],
  ["https://example.org/#/stats", null],
  ["Ab09z", null],
])("the code in %j is %j", (text, code) => {
  expect(codeIn(text)).toBe(code);
});
