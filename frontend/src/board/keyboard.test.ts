import { expect, test } from "vitest";
import { actionFor, nameOf } from "./keyboard";
import { viewOf } from "./view";

const ROWS = ["01F1", "012."];

const press = (key: string, x: number, y: number, upright = false) =>
  actionFor({ key, shiftKey: false }, { x, y }, ROWS, viewOf(ROWS, upright));

test("the cursor stops at the edges", () => {
  expect(press("ArrowLeft", 0, 0)).toEqual({ moveTo: { x: 0, y: 0 } });
  expect(press("ArrowDown", 3, 1)).toEqual({ moveTo: { x: 3, y: 1 } });
});

test("upright, the keys and the spoken directions follow the screen", () => {
  expect(press("ArrowDown", 0, 0, true)).toEqual({ moveTo: { x: 1, y: 0 } });
  expect(press("End", 2, 0, true)).toEqual({ moveTo: { x: 2, y: 1 } });
  expect(press("a", 0, 0, true)).toEqual({ say: "Right: blank. Down: 1. Down right: 1." });
});

test("a jump passes over settled numbers, and wraps round", () => {
  expect(press("j", 0, 0)).toEqual({ moveTo: { x: 3, y: 0 } });
  expect(press("j", 3, 0)).toEqual({ moveTo: { x: 2, y: 1 } });
  expect(press("j", 2, 1)).toEqual({ moveTo: { x: 3, y: 0 } });
});

test.each([
  ["Greek", "φ", "KeyF", "f"],
  ["Russian", "Т", "KeyN", "n"],
  ["Arabic", "؟", "Slash", "?"],
  ["Dvorak", "u", "KeyF", "u"],
  ["Dvorak", "f", "KeyY", "f"],
  ["Turkish", "ı", "KeyF", "ı"],
])("on a %s layout, %s at %s is the key %s", (_, key, code, name) => {
  expect(nameOf({ key, code, shiftKey: true })).toBe(name);
});
