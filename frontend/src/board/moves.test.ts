import { expect, test } from "vitest";
import { type Controls, type Gesture, moveFor, pressedBy } from "./moves";

// A hidden cell, a flag, a number and a cell that is being opened.
const STATE = { rows: [".F1."], pending: new Set(["3,0"]) };

function meanings(gesture: Gesture, controls: Controls) {
  return [0, 1, 2, 3].map((x) => {
    const move = moveFor(gesture, { x, y: 0 }, { ...STATE, ...controls });
    return move?.kind === "flag" && !move.on ? "unflag" : (move?.kind ?? "nothing");
  });
}

test.each<[Gesture, Controls, string]>([
  ["click", {}, "open open chord chord"],
  ["click", { clickChords: false }, "open open nothing nothing"],
  ["tap", { clickChords: false }, "open open chord chord"],
  ["tap", { flagMode: true }, "flag unflag chord chord"],
  ["enter", { flagMode: true, clickChords: false }, "open open chord chord"],
  ["flag", {}, "flag unflag nothing flag"],
  ["chord", {}, "chord chord chord chord"],
])("%s with %j means %s", (gesture, controls, expected) => {
  expect(meanings(gesture, controls).join(" ")).toBe(expected);
});

test("a held chord presses the hidden neighbours and not the flags", () => {
  expect(pressedBy({ kind: "chord", x: 2, y: 0 }, STATE)).toEqual([{ x: 3, y: 0 }]);
});
