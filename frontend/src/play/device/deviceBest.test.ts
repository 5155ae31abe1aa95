import { expect, test } from "vitest";
import { bestFor, recordResult, reviveBests } from "./deviceBest";

const WIN = {
  id: "a",
  size: "EXPERT",
  mode: "FREE",
  grade: "STANDARD",
  status: "WON",
  hinted: false,
  elapsedMs: 90_000,
} as const;

test("only a faster win of the same size and mode replaces a best", () => {
  recordResult(WIN);
  recordResult({ ...WIN, id: "tie" });
  recordResult({ ...WIN, id: "loss", status: "LOST", elapsedMs: 1 });
  recordResult({ ...WIN, id: "other mode", mode: "CLASSIC", elapsedMs: 1 });
  recordResult({ ...WIN, id: "other size", size: "BEGINNER", elapsedMs: 1 });
  expect(bestFor(WIN)).toEqual({ ms: 90_000, gameId: "a" });
  recordResult({ ...WIN, id: "faster", elapsedMs: 89_999 });
  expect(bestFor(WIN)).toEqual({ ms: 89_999, gameId: "faster" });
});

test("each grade has a best of its own", () => {
  const standard = { ...WIN, size: "INTERMEDIATE" } as const;
  const gentle = { ...standard, id: "gentle", grade: "GENTLE", elapsedMs: 1 } as const;
  recordResult(standard);
  recordResult(gentle);
  expect([bestFor(standard)?.gameId, bestFor(gentle)?.gameId]).toEqual(["a", "gentle"]);
  expect(bestFor({ ...standard, grade: "TOUGH" })).toBeUndefined();
});

test("practice sets no best", () => {
  recordResult({ ...WIN, mode: "PRACTICE" });
  expect(bestFor({ ...WIN, mode: "PRACTICE" })).toBeUndefined();
});

test("damaged entries are dropped and whole ones kept", () => {
  const whole = { ms: 5, gameId: "a" };
  expect(
    reviveBests({ whole, a: null, b: { ...whole, ms: -1 }, c: { ...whole, ms: "5" } }),
  ).toEqual({ whole });
  for (const junk of [undefined, null, 7, "text", [1]]) expect(reviveBests(junk)).toEqual({});
});
