import { expect, test } from "vitest";
import { placeWords, spreadWords } from "./spreadWords";

test.each([
  [0, 1, "The only winner so far today"],
  [0, 2, "One of today's 2 winners"],
  [1, 2, "Faster than today's other winner"],
  [2, 6, "Faster than 2 of 5 other winners"],
  [50, 51, "Faster than all 50 other winners"],
  [72, 101, "Faster than 72% of today's winners"],
  [998, 1000, "Faster than 99% of today's winners"],
  [3, 2001, "Faster than 3 of 2,000 other winners"],
])("%i slower among %i is told as %s", (slower, total, words) => {
  expect(placeWords(slower, total, true)).toBe(words);
});

test("a day that is over has no more winners to come", () => {
  expect(placeWords(0, 1, false)).toBe("The only winner that day");
});

test("the histogram is read band by band, and a time on an edge is in the later one", () => {
  const bands = [
    { fromMs: 60_000, toMs: 90_000, wins: 1 },
    { fromMs: 90_000, toMs: 120_000, wins: 2 },
    { fromMs: 120_000, toMs: 3_600_000, wins: 0 },
    { fromMs: 3_600_000, toMs: null, wins: 1 },
  ];
  expect(spreadWords(bands, 90_000)).toBe(
    "Winning times. 60 s to 90 s: 1 win. 90 s to 2 min: 2 wins, with yours. 60 min or more: 1 win.",
  );
});
