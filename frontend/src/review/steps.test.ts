import { expect, test } from "vitest";
import { listPlaces, litWords, marksAt, sentenceOf, sharedCells } from "./steps";

const first = { parts: [], clues: [{ x: 0, y: 1 }], safe: [], mines: [{ x: 0, y: 0 }] };
const second = { parts: [], clues: [{ x: 1, y: 1 }], safe: [{ x: 2, y: 0 }], mines: [] };

test("a step keeps earlier conclusions, but not earlier clues", () => {
  expect(marksAt([first, second], 1)).toMatchObject([
    { x: 0, y: 0, tone: "mine", quiet: true },
    { x: 1, y: 1, tone: "clue" },
    { x: 2, y: 0, tone: "safe" },
  ]);
});

test("a step gives nothing of later steps away", () => {
  expect(marksAt([first, second], 0).map((mark) => mark.tone)).toEqual(["clue", "mine"]);
});

test("two numbers share the undecided cells that touch both, flagged or not", () => {
  const pair = { ...second, clues: [...first.clues, ...second.clues] };
  const rows = [".F.", "22.", "1.."];
  expect(sharedCells(rows, [first, pair], 1)).toEqual([
    { x: 1, y: 0 },
    { x: 1, y: 2 },
  ]);
});

test("an upright board turns the cells that a sentence names, and no other words", () => {
  const parts = [
    { text: "The 1 at ", cell: null },
    { text: "row 2, column 30", cell: { x: 29, y: 1 } },
    { text: " is not in row 3, column 4." },
  ];
  expect(sentenceOf(parts, false)).toBe(parts.map(({ text }) => text).join(""));
  expect(sentenceOf(parts, true)).toBe("The 1 at row 30, column 2 is not in row 3, column 4.");
});

test("a listener is told which cells a step concludes", () => {
  expect(litWords(second, false)).toBe("Number used: row 2, column 2. Safe: row 1, column 3.");
  expect(litWords(second, true)).toBe("Number used: row 2, column 2. Safe: row 3, column 1.");
});

test("a long list of places is cut short", () => {
  const row = Array.from({ length: 30 }, (_, x) => ({ x, y: 0 }));
  expect(listPlaces(row, false)).toMatch(/row 1, column 8; and 22 more$/);
});
