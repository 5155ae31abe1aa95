import { expect, test } from "vitest";
import type { Move } from "../board";
import { engineCases } from "../play/digging.cases";
import { afterMove, fileOf, givenUp, newGame, viewOf } from "./game";

test("games are logged, counted and ended as the engine does it", () => {
  const endings = new Set<string>();
  for (const { known, opening, moves, logged, ending } of engineCases()) {
    const played = moves.reduce(
      (game, move, at) => afterMove(game, { move, key: String(at) }, at),
      newGame("id", null, { solution: known, opening }),
    );
    expect(played.clicks.map(([kind]) => kind)).toEqual(logged);
    expect(viewOf(givenUp(played, 99))).toMatchObject({ ...ending, solution: known, ahead: null });
    endings.add(`${ending.status} ${ending.status === "GAVE_UP" ? "" : logged.at(-1)}`.trim());
  }
  expect([...endings].sort()).toEqual([
    "GAVE_UP",
    "LOST CHORD",
    "LOST OPEN",
    "WON CHORD",
    "WON OPEN",
  ]);
  expect(engineCases().some(({ ending }) => /X.*X/.test(String(ending.rows)))).toBe(true);
});

const DEALT = newGame("id", null, { solution: ["01*1", "0111"], opening: { x: 0, y: 0 } });
const open = (x: number, y: number): Move => ({ kind: "open", x, y });

test("a repeated key, a cell off the board and a move after the end all change nothing", () => {
  const game = afterMove(DEALT, { move: open(2, 1), key: "a" }, 5);
  expect(afterMove(game, { move: open(2, 1), key: "a" }, 6)).toBe(game);
  expect(afterMove(game, { move: open(4, 0), key: "b" }, 6)).toBe(game);
  const lost = afterMove(game, { move: open(2, 0), key: "c" }, 7);
  expect(afterMove(lost, { move: open(3, 0), key: "d" }, 8)).toBe(lost);
  expect(givenUp(lost, 9)).toBe(lost);
});

test("the file holds the layout and every click, at times that never run backwards", () => {
  const moved = afterMove(DEALT, { move: open(2, 1), key: "a" }, 500);
  const wasted = afterMove(moved, { move: open(1, 0), key: "b" }, 400);
  expect(JSON.parse(fileOf(givenUp(wasted, 900), new Date(0)))).toEqual({
    format: "surefoot-offline-1",
    key: "id",
    layout: ["..*.", "...."],
    opening: { x: 0, y: 0 },
    clicks: [
      ["OPEN", 2, 1, 500],
      ["CHORD", 1, 0, 500],
    ],
    elapsedMs: 900,
    endedAt: "1970-01-01T00:00:00.000Z",
  });
});
