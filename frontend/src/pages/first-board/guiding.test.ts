import { expect, test } from "vitest";
import { afterMove, easyNumber, type Guide, isCleared, start } from "./guiding";

const words = { title: "", reason: "", number: null };
const guide: Guide = {
  wonRows: ["01F1", "0111"],
  moves: [
    { kind: "OPEN", cell: { x: 0, y: 0 }, ...words },
    { kind: "FLAG", cell: { x: 2, y: 0 }, ...words },
  ],
};
const opened = { rows: ["01..", "01.."], led: 1 };
const alone = { rows: ["01F.", "01.."], led: 2 };

test("only the move that is asked for is made", () => {
  expect(afterMove(guide, start(guide), { kind: "open", x: 0, y: 0 })).toEqual(opened);
  expect(afterMove(guide, opened, { kind: "flag", x: 2, y: 1, on: true })).toBe("elsewhere");
  expect(afterMove(guide, opened, { kind: "open", x: 2, y: 0 })).toBe("gesture");
  expect(afterMove(guide, opened, { kind: "flag", x: 2, y: 0, on: true })).toEqual(alone);
});

test("the second half of a double press changes nothing, and is no slip", () => {
  expect(afterMove(guide, opened, { kind: "chord", x: 0, y: 0 })).toBeNull();
  expect(afterMove(guide, alone, { kind: "flag", x: 2, y: 0, on: false })).toBeNull();
});

test("a player who goes on alone can neither open a mine nor flag a safe cell", () => {
  expect(afterMove(guide, { ...opened, led: 2 }, { kind: "open", x: 2, y: 0 })).toBe("mine");
  expect(afterMove(guide, alone, { kind: "flag", x: 3, y: 0, on: true })).toBe("safe");
  expect(afterMove(guide, alone, { kind: "chord", x: 1, y: 0 })).toEqual({
    rows: ["01F.", "011."],
    led: 2,
  });
});

test("the board is cleared by its safe cells, with or without flags", () => {
  expect(isCleared(guide, alone)).toBe(false);
  expect(isCleared(guide, { rows: ["01.1", "0111"], led: 2 })).toBe(true);
});

test("the number to look at is one that decides its neighbours", () => {
  expect(easyNumber(opened.rows)).toBeUndefined();
  expect(easyNumber(alone.rows)).toEqual({ number: { x: 1, y: 0 }, findsMines: false });
  expect(easyNumber(["01.1", "0111"])).toEqual({ number: { x: 1, y: 0 }, findsMines: true });
});
