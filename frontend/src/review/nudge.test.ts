import { expect, test } from "vitest";
import type { IdeaFragment, Role } from "../generated/api";
import { nudgeFor } from "./nudge";
import { marksOf, sentenceOf } from "./steps";

const part = (text: string, role: Role, x: number, label: string | null = null) => ({
  ...{ text, role, label },
  cells: [{ x, y: 0 }],
});

function idea(inference: number, ...parts: IdeaFragment["parts"]): IdeaFragment {
  return { inference, technique: "ONE_NUMBER", depth: 0, parts };
}

const wordsFor = (...ideas: IdeaFragment[]) => sentenceOf(nudgeFor(ideas).parts, false);

test("a hint of several inferences points to the first", () => {
  const mine = idea(0, part("1", "NUMBER", 0, "A"), part("a mine", "MINE", 5));
  const safe = idea(1, part("2", "NUMBER", 1, "B"), part("safe", "SAFE", 6));
  expect(wordsFor(mine, safe)).toBe(
    "Start with the 1. It shows a mine that leads on to a safe cell.",
  );
});

test("a hint marks each number once, and gives away neither the cell nor the break", () => {
  const ideas = [
    idea(0, part("1", "NUMBER", 0, "A"), part("2", "NUMBER", 1, "B")),
    idea(0, part("1", "BROKEN", 0, "A"), part("safe", "SAFE", 6)),
  ];
  expect(wordsFor(...ideas)).toBe("Look at the 1 and the 2. Together they show a safe cell.");
  expect(marksOf(nudgeFor(ideas))).toEqual([
    { x: 0, y: 0, tone: "clue", label: "A" },
    { x: 1, y: 0, tone: "clue", label: "B" },
  ]);
});
