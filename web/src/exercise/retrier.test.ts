import { expect, test, vi } from "vitest";
import { PythonError, WorkerFailure } from "../python/python.svelte.ts";
import { Retrier } from "./retrier.svelte.ts";

test("a refused move is told at the table, and is no failure", async () => {
  const stage = { refuse: vi.fn() };
  const retrier = new Retrier(stage);
  const refusal = new PythonError({ key: "refusal.too_low", values: {}, message: "" });
  await retrier.run(() => Promise.reject(refusal));
  expect(stage.refuse.mock.calls).toEqual([["refusal.too_low"]]);
  expect(retrier.failure).toBeNull();
});

test("a failure stands until the same action is tried again", async () => {
  const retrier = new Retrier({});
  const error = new WorkerFailure("silent");
  const action = vi.fn().mockRejectedValueOnce(error);
  await retrier.run(action);
  expect(retrier.failure.error).toBe(error);
  retrier.failure.retry();
  expect(action).toHaveBeenCalledTimes(2);
  expect(retrier.failure).toBeNull();
});

test("a fault of the page's own is not swallowed", async () => {
  await expect(new Retrier({}).run(() => Promise.reject(new TypeError()))).rejects.toThrow(
    TypeError,
  );
});
