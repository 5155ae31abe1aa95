import { expect, test } from "vitest";
import type { PastGameFragment } from "../../generated/api";
import { explainEmpty, UNFILTERED } from "./filters";
import { howItWent } from "./howItWent";
import { formatShare, MEASURES } from "./measures";
import { summarise } from "./summarise";

type Assessment = NonNullable<PastGameFragment["assessment"]>;

test.each<[PastGameFragment["status"], Partial<Assessment>, string | undefined]>([
  ["WON", { guesses: 0 }, "Clean"],
  ["WON", { guesses: 2 }, "Lucky: 2 guesses"],
  ["WON", {}, undefined],
  ["LOST", { verdict: "KNOWN_MINE", technique: "ONE_TWO" }, "Known mine: 1-2"],
  ["LOST", { verdict: "NEEDLESS_GUESS", technique: "GROUPS" }, "Needless guess: Groups"],
  ["LOST", { verdict: "NEEDLESS_GUESS" }, "A guess that had to come"],
  ["LOST", { verdict: "FORCED_GUESS" }, "Forced guess"],
  ["GAVE_UP", { guesses: 1 }, undefined],
])("%s with %o is told as %s", (status, found, words) => {
  const assessment = { guesses: null, verdict: null, technique: null, ...found };
  expect(howItWent({ status, assessment })).toBe(words);
});

test("a share is all or nothing only if it truly is", () => {
  const shares = [null, 0, 0.001, 0.625, 0.999, 1];
  expect(shares.map(formatShare)).toEqual(["–", "0%", "1%", "63%", "99%", "100%"]);
});

test("the best time is the least, and the best speed the most", () => {
  expect(summarise([3000, 2001], MEASURES.time)).toContain("best 2.001 s, average 2.501 s");
  expect(summarise([3, 2], MEASURES.speed)).toContain("best 3.00, average 2.50, latest 2.00");
});

const LOST_AT_TOUGH_EXPERT = [{ size: "EXPERT", grade: "TOUGH", played: 3, solved: 0 }] as const;

test.each([
  [
    { size: "EXPERT", grade: "TOUGH", wonOnly: true },
    "“Wins only” filter hides",
    "Tough Expert games",
  ],
  [{ size: "EXPERT", grade: "GENTLE" }, "“Gentle” filter hides", "Expert games"],
  [{ size: "BEGINNER", grade: "TOUGH" }, "“Beginner” filter hides", "Tough games"],
  [{ size: "BEGINNER", wonOnly: true }, "“Wins only” and “Beginner” filters hide", "games"],
] as const)("an empty history under %o says that the %s the rest", (filters, blamed, offered) => {
  const explained = explainEmpty({ ...UNFILTERED, ...filters }, [...LOST_AT_TOUGH_EXPERT]);
  expect(explained?.reason).toContain(`The ${blamed} the rest.`);
  expect(explained?.offer).toBe(`Show all ${offered}`);
});
