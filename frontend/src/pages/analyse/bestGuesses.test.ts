import { expect, test } from "vitest";
import { bestGuesses } from "./bestGuesses";

const rows = ["...", "1.."];

test("the best guesses are the hidden cells that tie for the lowest chance", () => {
  const chances = [
    [0.5, 0.1 + 0.2, 1],
    [0, 0.31, 0.3],
  ];
  expect(bestGuesses({ rows, chances, safe: [] })).toMatchObject([
    { x: 1, y: 0 },
    { x: 2, y: 1 },
  ]);
});

test("nothing is a guess while a cell is safe, or when only mines are left", () => {
  expect(bestGuesses({ rows: ["1.."], chances: [[0, 1, 0]], safe: [{ x: 2, y: 0 }] })).toEqual([]);
  expect(bestGuesses({ rows: ["1."], chances: [[0, 1]], safe: [] })).toEqual([]);
});
