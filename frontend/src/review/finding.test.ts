import { expect, test } from "vitest";
import { findingMarks, findingOf } from "./finding";

type Facts = Parameters<typeof findingOf>[0];

const nothing: Facts = {
  verdict: null,
  proof: null,
  refusal: null,
  wrongFlags: [],
  guess: null,
  unavoidable: false,
};
const cell = { x: 1, y: 4 };
const needless = { verdict: "NEEDLESS_GUESS", proof: { cell, isMine: false } } as const;

/** What is on the screen, which leaves out the places. */
function shown(facts: Partial<Facts>) {
  const { headline, detail } = findingOf({ ...nothing, ...facts }, "the outlined cell");
  return { headline, detail: detail.filter((piece) => typeof piece === "string").join("") };
}

test("a position past the solver's budget is not passed off as a guess", () => {
  const refusal = { code: "TOO_HARD", message: "This position is too hard." } as const;
  expect(shown({ refusal })).toEqual({
    headline: "No verdict on this one",
    detail: refusal.message,
  });
});

test("a game given up with no safe cell is not said to have had a way on", () => {
  expect(shown({}).headline).toBe("It would have taken a guess");
});

test.each([
  [0.875, 0.014, "was 88%, but in the safest cell it was only 1%."],
  [0.204, 0.2, "was 20%, and the safest cell was only a shade better."],
  [0.5, 0.5, "was 50%, and no cell was safer. That was just unlucky."],
  [0.75, 0.75, "was 75%, and no cell was safer."],
])("a forced guess at %d, where the best was %d: its chance %s", (chance, bestChance, words) => {
  const { detail } = shown({ verdict: "FORCED_GUESS", guess: { chance, bestChance } });
  expect(detail.split("the cell opened ")[1]).toBe(words);
});

test("the safe cell is marked on the board, and not named by its place", () => {
  expect(shown(needless).detail).toBe(
    "The cell opened could have gone either way, but the outlined cell was certainly safe.",
  );
  expect(findingMarks({ ...nothing, ...needless })).toEqual([{ ...cell, tone: "safe" }]);
});

test("a coin toss keeps its verdict, and would have come anyway", () => {
  const { headline, detail } = shown({ ...needless, unavoidable: true });
  expect(headline).toBe("A needless guess");
  expect(detail).toContain("would have come anyway");
});

test("wrong flags come first", () => {
  const wrongFlags = [0, 1].map((x) => ({ x, y: 4 }));
  expect(shown({ verdict: "FORCED_GUESS", wrongFlags })).toEqual({
    headline: "Wrong flags set off the chord",
    detail:
      "The flags were on safe cells. No cell was certainly safe, so any way on was a forced guess.",
  });
});

test("a flag that could be proved wrong is not blamed on some other cell", () => {
  expect(shown({ ...needless, wrongFlags: [cell] }).detail).toBe(
    "The flag was on a safe cell. The numbers already showed as much.",
  );
});
