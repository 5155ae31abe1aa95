import { expect, test } from "vitest";
import { nudgeFor } from "./nudge";

const blank = { safe: [], mines: [], usesMineCount: false };
const findMine = { ...blank, clues: [{ x: 0, y: 1 }], mines: [{ x: 0, y: 0 }] };
const findSafe = { ...blank, clues: [{ x: 1, y: 1 }], safe: [{ x: 2, y: 0 }] };

test("a hint of several steps points to the first", () => {
  expect(nudgeFor([findMine, findSafe], [".1.", "111"])).toEqual({
    clues: findMine.clues,
    words: "Start with the lit number. From there, one more step leads to a safe cell.",
  });
});

test("a hint passes over mines that the player has flagged", () => {
  expect(nudgeFor([findMine, findSafe], ["F1.", "111"])).toEqual({
    clues: findSafe.clues,
    words: "The lit number will show you a safe cell.",
  });
});
