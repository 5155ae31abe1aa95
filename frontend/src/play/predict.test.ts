import { expect, test } from "vitest";
import type { Move } from "../board";
import { engineCases } from "./digging.cases";
import { predict } from "./predict";

const GAME = { rows: [".1.", "..."], minesLeft: 1 };
const flag = (x: number, y: number, on = true): Move => ({ kind: "flag", x, y, on });
const pendingAfter = (...moves: Move[]) => [...predict(GAME, moves).pending];

test("flags show and count at once, past zero too", () => {
  expect(predict(GAME, [flag(0, 0), flag(2, 0)])).toMatchObject({
    rows: ["F1F", "..."],
    minesLeft: -1,
  });
  expect(predict(GAME, [flag(0, 0), flag(0, 0, false)])).toMatchObject(GAME);
});

test("a flag that the server's copy already shows is not counted twice", () => {
  const flagged = { rows: ["F1.", "..."], minesLeft: 0 };
  expect(predict(flagged, [flag(0, 0)])).toMatchObject(flagged);
});

test("no flag lands on a cell that is open or being opened", () => {
  expect(predict(GAME, [flag(1, 0), { kind: "open", x: 0, y: 0 }, flag(0, 0)])).toMatchObject(GAME);
});

test("an open is pending unless a flag guards its cell", () => {
  expect(pendingAfter({ kind: "open", x: 0, y: 0 })).toEqual(["0,0"]);
  expect(pendingAfter(flag(0, 0), { kind: "open", x: 0, y: 0 })).toEqual([]);
});

test("a chord's cells are pending only with exactly enough flags", () => {
  const chord: Move = { kind: "chord", x: 1, y: 0 };
  expect(pendingAfter(chord)).toEqual([]);
  expect(pendingAfter(flag(0, 0), chord)).toEqual(["2,0", "0,1", "1,1", "2,1"]);
  expect(pendingAfter(flag(0, 0), flag(2, 0), chord)).toEqual([]);
});

const open = (x: number, y: number): Move => ({ kind: "open", x, y });
const LEDGE = { rows: ["....", "....", "..1."], minesLeft: 1, ahead: ["001.", "001.", "001."] };

test("a number ahead shows only once a move opens it, and then with its spread", () => {
  expect(predict(LEDGE, []).rows).toEqual(LEDGE.rows);
  expect(predict(LEDGE, [open(2, 0)]).rows).toEqual(["..1.", "....", "..1."]);
  expect(predict(LEDGE, [open(0, 0)]).rows).toEqual(LEDGE.ahead);
});

test("a chord shows the numbers that are known, and waits for the rest", () => {
  const { rows, pending } = predict(LEDGE, [flag(3, 2), { kind: "chord", x: 2, y: 2 }]);
  expect([rows, [...pending]]).toEqual([["001.", "001.", "001F"], ["3,1"]]);
});

test("with every number known, moves leave the board as the engine does", () => {
  const games = engineCases().filter(({ ending }) => ending.status !== "LOST");
  expect(games.length).toBeGreaterThan(30);
  for (const { known, opening, moves, rows } of games) {
    const dealt = { rows: known.map((row) => ".".repeat(row.length)), minesLeft: 0, ahead: known };
    const made = [open(opening.x, opening.y), ...moves];
    expect(predict(dealt, made)).toMatchObject({ rows, pending: new Set() });
  }
});
