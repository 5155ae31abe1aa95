import { expect, test } from "vitest";
import { findingOf } from "./finding";

const nothing = { verdict: null, proof: null, refusal: null, wrongFlags: [], guess: null };

test("a position past the solver's budget is not passed off as a guess", () => {
  const refusal = { code: "TOO_HARD", message: "This position is too hard." } as const;
  expect(findingOf({ ...nothing, refusal }, false)).toEqual({
    headline: "No verdict on this one",
    detail: refusal.message,
  });
});

test("a game given up with no safe cell is not said to have had a way on", () => {
  expect(findingOf(nothing, false).headline).toBe("It would have taken a guess");
});

test.each([
  [0.875, 0.014, "was 88%, but in the safest cell it was only 1%."],
  [0.204, 0.2, "was 20%, and the safest cell was only a shade better."],
  [0.5, 0.5, "was 50%, and no cell was safer. That was just unlucky."],
  [0.75, 0.75, "was 75%, and no cell was safer."],
])("a forced guess at %d, where the best was %d: its chance %s", (chance, bestChance, words) => {
  const facts = { ...nothing, verdict: "FORCED_GUESS" as const, guess: { chance, bestChance } };
  expect(findingOf(facts, false).detail.split("the cell opened ")[1]).toBe(words);
});

test("wrong flags come first, each named as the screen shows it", () => {
  const wrongFlags = [0, 1].map((x) => ({ x, y: 4 }));
  expect(findingOf({ ...nothing, verdict: "FORCED_GUESS", wrongFlags }, true)).toEqual({
    headline: "Wrong flags set off the chord",
    detail:
      "These flags were on safe cells: row 1, column 5; row 2, column 5. " +
      "No cell was certainly safe, so any way on was a forced guess.",
  });
});
