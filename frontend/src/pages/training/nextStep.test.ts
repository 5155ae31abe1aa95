import { expect, test } from "vitest";
import type { ProgressFragment } from "../../generated/api";
import { adviceFor } from "./nextStep";

const NEW: ProgressFragment = {
  now: "2026-03-02T12:00:00Z",
  mistakesDue: 0,
  nextDueAt: null,
  weakest: null,
  techniques: [],
  lessons: [],
};
const form = { games: 1, mistakes: 1, answers: 0, right: 0 };
const weakest = { technique: "ONE_TWO", trend: "TOO_EARLY", recent: form, earlier: form } as const;
const learnt = { id: "first-steps", puzzlesSolved: 3, puzzlesNeeded: 3, isDone: true };

test.each<[string, ProgressFragment | null, string]>([
  ["a visitor", null, "/training/one-number"],
  ["a new player", NEW, "/training/one-number"],
  ["one who has done a lesson", { ...NEW, lessons: [learnt] }, "/training/1-1"],
  ["one with a weakness", { ...NEW, lessons: [learnt], weakest }, "/training/1-2"],
  ["one with a mistake due", { ...NEW, weakest, mistakesDue: 1 }, "/training/mistakes"],
])("%s is sent on", (_, training, href) => {
  expect(adviceFor(training).href).toBe(href);
});
