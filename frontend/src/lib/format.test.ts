import { expect, test } from "vitest";
import { formatDay, formatDuration, formatTime, plural } from "./format";

test.each([
  [0, "0.000 s"],
  [7050, "7.050 s"],
  [59_999, "59.999 s"],
  [60_000, "1:00.000"],
  [3_609_001, "1:00:09.001"],
])("a time of %i ms reads %s", (ms, text) => expect(formatTime(ms)).toBe(text));

test("a countdown that overshoots stops at zero", () => expect(formatDuration(-1500)).toBe("0:00"));

test("counts agree with their nouns", () => {
  expect([0, 1, 1200].map((count) => plural(count, "win"))).toEqual([
    "0 wins",
    "1 win",
    "1,200 wins",
  ]);
});

test("an instant belongs to its UTC day", () => {
  expect(formatDay("2026-03-03T13:59:00+14:00")).toBe("2 March 2026");
});
