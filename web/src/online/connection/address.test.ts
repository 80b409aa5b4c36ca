import { expect, test } from "vitest";
import { addressOf, destinationAt } from "../session/destination.ts";
import { readAddress, readCode } from "./address.ts";

test.each([
  [" Durak.Example.org ", "https://durak.example.org/"],
  ["durak.example.org:8443/club", "https://durak.example.org:8443/club/"],
  ["http://192.168.1.5:8736/#/table/7QK2M9XD", "http://192.168.1.5:8736/"],
  ["https://durak.example.org@other.example", null],
  ["javascript:alert(1)", null],
  ["ftp://durak.example.org", null],
  ["", null],
])("the address %j is %j", (typed, address) => {
  expect(readAddress(typed)).toBe(address);
});

test.each([
  [" 7qk2-m9xd ", "7QK2M9XD"],
  ["7QK2 – M9XD", "7QK2M9XD"],
  ["Come and play https://durak.example.org/#/table/7QK2M9XD/watch", "7QK2M9XD"],
  ["7QK2", null],
  ["../../../x?y#", null],
])("the code in %j is %j", (typed, code) => {
  expect(readCode(typed)).toBe(code);
});

test.each([
  ["7QK2M9XD/watch", "7QK2M9XD/watch"],
  ["7qk2-m9xd.", "7QK2M9XD"],
  [encodeURIComponent("7QК2М9ХD"), "7QК2М9ХD"],
  ["%E0%", "-"],
  ["quick/perevodnoy/4", "quick/perevodnoy/4"],
  ["quick", "quick/podkidnoy/2"],
])("the table at %j is the one at %j", (path, address) => {
  expect(addressOf(destinationAt(path.split("/")))).toBe(`table/${address}`);
});
