import { expect, test } from "vitest";
import { newsIn } from "./news.ts";

const call = (id, state = "open") => ({ player: { id }, code: id.toUpperCase(), state });
const asking = (id) => ({ player: { id }, relation: "asking" });

function shown(circle, situation = {}) {
  const whole = { people: [], recent: [], incoming: [], outgoing: [], met: [], ...circle };
  const news = newsIn(whole, { table: null, isPlaying: false, known: new Set(), ...situation });
  return news.map(({ kind, player }) => `${kind} ${player.id}`);
}

test("a crowd of challenges and requests does not cover the screen", () => {
  const people = ["x", "y"].map(asking);
  expect(shown({ people })).toEqual(["request x"]);
  expect(shown({ people }, { known: new Set("x") })).toEqual(["request y"]);
  const incoming = ["a", "b", "c"].map((id) => call(id));
  expect(shown({ people, incoming })).toEqual(["challenge a", "challenge b"]);
});

test("an answer is news only away from its table", () => {
  const outgoing = [call("a", "accepted"), call("b", "declined"), call("c")];
  expect(shown({ outgoing })).toEqual(["accepted a", "declined b"]);
  expect(shown({ outgoing }, { table: "A" })).toEqual(["declined b"]);
});

test("whoever has accepted and wandered off is called back too", () => {
  const met = [call("a", "accepted")];
  expect([shown({ met }), shown({ met }, { table: "A" })]).toEqual([["met a"], []]);
});

test("nothing offers a way out of an online game", () => {
  const circle = {
    people: [asking("x")],
    incoming: [call("a")],
    outgoing: [call("b", "accepted")],
  };
  expect(shown(circle, { table: "Z", isPlaying: true })).toEqual(["busy a"]);
});
