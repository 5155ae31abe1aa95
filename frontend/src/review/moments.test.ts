import { expect, test } from "vitest";
import { luckOf, timeOf, titleOf } from "./moments";

const lucky = {
  kind: "GUESS",
  click: 4,
  atMs: 75_000,
  pauseMs: 300,
  cells: [] as { x: number; y: number }[],
  isFatal: false,
  isMistake: true,
  verdict: "NEEDLESS_GUESS",
  unavoidable: false,
} as const;
const forced = { ...lucky, isMistake: false, verdict: "FORCED_GUESS" } as const;
const coinToss = { ...lucky, isMistake: false, unavoidable: true };
const wrongFlag = { ...lucky, kind: "WRONG_FLAG", verdict: null } as const;
const pause = { ...wrongFlag, kind: "PAUSE", isMistake: false, pauseMs: 12_400 } as const;

test("a wrong flag does not make a win lucky, and a hinted win is not called clean", () => {
  const review = { guesses: [], moments: [wrongFlag] };
  expect(luckOf(review, false)).toEqual({ verdict: "A clean win: no guesses" });
  expect(luckOf(review, true)).toEqual({ verdict: "No guesses" });
});

test("one needless guess makes a win lucky", () => {
  expect(luckOf({ guesses: [4, 9], moments: [lucky, forced] }, false)).toEqual({
    verdict: "A lucky win:",
    guesses: "2 guesses",
  });
});

test("guesses that no play could have spared are not held against a win", () => {
  expect(luckOf({ guesses: [4, 9], moments: [wrongFlag, coinToss, forced] }, false)).toEqual({
    verdict: "Well played:",
    guesses: "2 unavoidable guesses",
  });
});

test("past the solver's budget, a win is called neither clean nor lucky", () => {
  expect(luckOf({ guesses: null, moments: [] }, false)).toBeNull();
});

test("a pause is dated from its start, and is told with a guess that ends it", () => {
  expect(`${titleOf(pause)} ${timeOf(pause)}`).toBe("A pause of 12 s from 1:02");
  expect(timeOf({ ...lucky, pauseMs: 61_000 })).toBe("at 1:15, after a pause of 1:01");
});
