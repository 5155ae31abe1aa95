import { expect, test } from "vitest";
import { chanceMarks, formatChance } from "./chances";

test.each([
  [0.001, "<1%"],
  [1 / 3, "33%"],
  [0.999, ">99%"],
])("a chance of %f reads %s", (chance, text) => {
  expect(formatChance(chance)).toBe(text);
});

test("open cells get no chance, and a certain cell's last mark is its tone", () => {
  const analysis = { safe: [{ x: 2, y: 0 }], mines: [], chances: [[0, 0.5, 0]] };
  expect(chanceMarks(["1.."], analysis)).toMatchObject([
    { x: 1, text: "50%" },
    { x: 2 },
    { x: 2, tone: "safe" },
  ]);
});
