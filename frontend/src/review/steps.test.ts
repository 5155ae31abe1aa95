import { expect, test } from "vitest";
import type { Role } from "../generated/api";
import { listPlaces, litWords, marksAt, type Step, sentenceOf } from "./steps";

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

const saying = (role: Role, x: number, depth: number): Step => ({
  ...{ clues: [], safe: [], mines: [], depth },
  parts: [{ text: "", role, cells: [{ x, y: 0 }] }],
});

test("what is supposed stays on the board until its own supposition ends", () => {
  const steps = [
    saying("SUPPOSED_MINE", 0, 1),
    saying("SUPPOSED_MINE", 1, 2),
    saying("BROKEN", 9, 2),
    saying("SUPPOSED_SAFE", 1, 1),
    saying("BROKEN", 8, 1),
    saying("SAFE", 0, 0),
  ];
  const shown = (index: number) => marksAt(steps, index).map(({ x, tone }) => `${x} ${tone}`);
  expect(shown(2)).toEqual(["0 supposed-mine", "1 supposed-mine", "9 broken"]);
  expect(shown(4)).toEqual(["0 supposed-mine", "1 supposed-safe", "8 broken"]);
  expect(shown(5)).toEqual(["0 safe"]);
});

test("a supposed mine that a number counts does not look proved", () => {
  const marks = marksAt([saying("SUPPOSED_MINE", 0, 1), saying("FOUND", 0, 1)], 1);
  expect(marks.at(-1)).toMatchObject({ x: 0, tone: "supposed-mine" });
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
