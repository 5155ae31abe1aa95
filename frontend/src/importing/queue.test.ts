import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError, connectionLost } from "../api/operation";
import { TooSoon } from "../api/tooSoon";
import { ImportQueue } from "./queue";
import { summaryOf } from "./summary";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const files = (...names: string[]) => names.map((name) => new File([], name));
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const damaged = new ApiError("INVALID_INPUT", "The file is cut short.");

/** A queue whose requests wait until the test answers them. */
function queueOf(...names: string[]) {
  const sent: string[] = [];
  let settle = (_: string | ApiError) => {};
  const finished = vi.fn();
  const queue = new ImportQueue((file) => {
    sent.push(file.name);
    return new Promise((resolve, reject) => {
      settle = (result) => (typeof result === "string" ? resolve(result) : reject(result));
    });
  }, finished);
  queue.add(files(...names));
  const answer = async (result: string | ApiError) => {
    settle(result);
    await pass();
  };
  const summary = () => summaryOf(queue.outcomes.value, queue.waiting.value);
  return { queue, sent, finished, answer, summary };
}

test("files go one at a time, and a refusal holds up none behind it", async () => {
  const { queue, sent, finished, answer, summary } = queueOf("a", "b");
  queue.add(files("c"));
  expect([sent, summary()]).toEqual([["a"], "Importing 1 of 3…"]);
  await answer("1");
  await answer(damaged);
  expect(finished).not.toHaveBeenCalled();
  await answer("3");
  expect(finished).toHaveBeenCalledExactlyOnceWith([
    { name: "a", gameId: "1" },
    { name: "b", refusal: "The file is cut short." },
    { name: "c", gameId: "3" },
  ]);
  expect(summary()).toBe("2 games imported, 1 file refused.");
});

test("a rate limit is waited out, even if more files are added", async () => {
  const { queue, sent, answer } = queueOf("a");
  await answer(new TooSoon("RATE_LIMITED", "Too many.", 30_000));
  queue.add(files("b"));
  await pass(29_999);
  expect(sent).toEqual(["a"]);
  await pass(1);
  await answer("1");
  expect([sent, queue.hold.value]).toEqual([["a", "a", "b"], null]);
});

test("a brief wait passes with nothing said", async () => {
  const { queue, sent, answer } = queueOf("a");
  await answer(new TooSoon("RATE_LIMITED", "Too many.", 1000));
  expect([sent, queue.hold.value]).toEqual([["a"], null]);
  await pass(1000);
  expect(sent).toEqual(["a", "a"]);
});

test("a cut line keeps every file for a retry, which a second press does not double", async () => {
  const { queue, sent, answer } = queueOf("a", "b");
  await answer(connectionLost());
  await pass(3_600_000);
  expect([sent, queue.hold.value]).toEqual([["a"], { cause: connectionLost().message }]);
  void queue.resume();
  void queue.resume();
  await answer("1");
  expect(sent).toEqual(["a", "a", "b"]);
});

test("the answer for a stopped file is not taken for the next list's", async () => {
  const { queue, sent, finished, answer } = queueOf("a", "b");
  queue.stop();
  queue.add(files("c"));
  await answer("1");
  await answer("3");
  expect(sent).toEqual(["a", "c"]);
  expect(finished).toHaveBeenCalledExactlyOnceWith([{ name: "c", gameId: "3" }]);
});

test("a file given after a finished list starts a new one", async () => {
  const { queue, answer, summary } = queueOf("a");
  await answer("1");
  queue.add(files("b"));
  await answer(damaged);
  expect(summary()).toBe("Not imported. The file is cut short.");
});
