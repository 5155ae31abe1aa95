import { expect, test } from "vitest";
import {
  compare,
  gapOf,
  lagAfter,
  mismatchOf,
  placeOf,
  progressAt,
  type Recorded,
} from "./comparing";
import { lagWords, stretchWords, verdictWords } from "./comparingWords";

const [WIDTH, HEIGHT] = [30, 5];
/** Only the cells at these columns of the middle row are left to open. */
const SPOTS = [2, 9, 15, 21, 27];
const solution = Array<string>(HEIGHT).fill("1".repeat(WIDTH));
const start = solution.map((row, y) =>
  [...row].map((cell, x) => (y === 2 && SPOTS.includes(x) ? "." : cell)).join(""),
);

const click = (x: number, atMs: number, cell = "1", changed = [x]) => ({
  x,
  y: 2,
  atMs,
  changes: changed.map((each) => ({ x: each, y: 2, cell })),
});

function game(...clicks: ReturnType<typeof click>[]): Recorded {
  return { start, solution, clicks, elapsedMs: clicks.at(-1)?.atMs ?? 0 };
}

/** Opens each column in turn, after so many seconds of thought. */
function played(...steps: [x: number, seconds: number][]): Recorded {
  let atMs = 0;
  return game(
    ...steps.map(([x, seconds]) => {
      atMs += seconds * 1000;
      return click(x, atMs);
    }),
  );
}

const steady = played([2, 2], [9, 2], [15, 2], [21, 2], [27, 2]);
const found = (first: Recorded, second: Recorded) =>
  compare([first, second]).stretches.map(({ from, ms }) => [from.x + 2, gapOf(ms)]);

test("times are compared by place, whatever the order", () => {
  const backwards = played([27, 2], [21, 9], [15, 2], [9, 1], [2, 2]);
  expect(found(backwards, steady)).toEqual([
    [21, 7000],
    [9, -1000],
  ]);
  expect(found(played([27, 2], [21, 2], [15, 2], [9, 2], [2, 2]), steady)).toEqual([]);
});

test("the slower game is still shown where it gained", () => {
  const slower = played([2, 9], [9, 8], [15, 7], [21, 1], [27, 6]);
  expect(found(slower, steady)).toEqual([
    [2, 7000],
    [9, 6000],
    [21, -1000],
  ]);
  expect(gapOf(compare([slower, steady]).elsewhereMs)).toBe(9000);
});

test("flags and wasted clicks count towards the next opening, at the cell nearest its click", () => {
  const chorded = game(click(5, 1000, "F"), click(5, 2000, "1", []), click(10, 6000, "1", [2, 9]));
  const [steps] = compare([chorded, steady]).steps;
  expect(steps).toMatchObject([{ after: 2, tookMs: 6000, cell: { x: 9 }, progress: 0.4 }]);
});

test("a loss is judged on what both cleared, and not as the faster game", () => {
  const lost = game(click(2, 3000), click(9, 5000), click(12, 6500, "X"));
  const comparison = compare([lost, steady]);
  expect(comparison.common).toEqual({ share: 0.4, ms: [5000, 4000] });
  expect(comparison.apartMs).toEqual([1500, 6000]);
  expect(verdictWords(comparison, 0)).toBe("took 1.000 s more over the 40% that both cleared.");
  expect(verdictWords(comparison, 1)).toBe("took 1.000 s less over the 40% that both cleared.");
});

test("a game that opened nothing has nothing to compare", () => {
  const comparison = compare([{ ...game(), elapsedMs: 700 }, steady]);
  expect(comparison).toMatchObject({ stretches: [], apartMs: [700, 10_000] });
  expect(verdictWords(comparison, 0)).toContain("no times to compare");
});

test("the parts add up to each game's time, and swapping the games changes only the signs", () => {
  let seed = 1;
  const random = (below: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  const hidden = solution.map((row) => ".".repeat(row.length));
  function wander(): Recorded {
    const cells = solution.flatMap((row, y) => [...row].map((cell, x) => ({ x, y, cell })));
    const clicks = [];
    let atMs = 0;
    while (cells.length && random(60)) {
      const changes = cells.splice(random(cells.length), 1 + random(4));
      atMs += random(3000);
      clicks.push({ x: changes[0]?.x ?? 0, y: changes[0]?.y ?? 0, atMs, changes });
    }
    return { start: hidden, solution, clicks, elapsedMs: atMs + (cells.length && random(5000)) };
  }
  for (let trial = 0; trial < 50; trial++) {
    const games = [wander(), wander()] as const;
    const { stretches, elsewhereMs, apartMs } = compare(games);
    const parts = [...stretches.map(({ ms }) => ms), elsewhereMs, apartMs];
    for (const side of [0, 1] as const) {
      expect(parts.reduce((sum, ms) => sum + ms[side], 0)).toBe(games[side].elapsedMs);
      expect(Math.min(...parts.map((ms) => ms[side]))).toBeGreaterThanOrEqual(0);
    }
    const swapped = compare([games[1], games[0]]).stretches;
    expect(swapped.map((each) => ({ ...each, ms: [each.ms[1], each.ms[0]] }))).toEqual(stretches);
  }
});

test("the gap at the playhead is the time between reaching the same progress", () => {
  const { steps } = compare([played([27, 1], [21, 6], [15, 1]), played([2, 2], [9, 2])]);
  expect([0, 1, 2, 3].map((clicks) => lagWords(lagAfter(steps, clicks)))).toEqual([
    "level",
    "1.0 s ahead",
    "3.0 s behind",
    "got further",
  ]);
  expect([999, 1000, 99_000].map((ms) => progressAt(steps[0], ms))).toEqual([0, 0.2, 0.6]);
});

test("a stretch is shown at the pause that it cost, or else at the opening that spread into it", () => {
  const spread = game(click(2, 1000), click(27, 2000, "1", [9, 15, 21, 27]));
  const { stretches, steps } = compare([spread, played([9, 1], [21, 1], [15, 8], [2, 1], [27, 1])]);
  expect(stretches.slice(0, 1).flatMap((it) => steps.map((each) => placeOf(it, each)))).toEqual([
    1, 2,
  ]);
});

test("another board, or another start on the same board, is a mismatch", () => {
  expect(mismatchOf([steady, game()])).toBeNull();
  expect(mismatchOf([steady, { start, solution: ["*1", "11"] }])).toBe("BOARD");
  expect(mismatchOf([steady, { start: solution, solution }])).toBe("START");
});

test("a stretch is named as the screen shows it", () => {
  const [stretch, board] = [
    { from: { x: 25, y: 0 }, to: { x: 29, y: 4 } },
    { width: 30, height: 16 },
  ];
  expect([false, true].map((upright) => stretchWords(stretch, board, upright))).toEqual([
    { name: "Top right", cells: "rows 1–5, columns 26–30" },
    { name: "Bottom left", cells: "rows 26–30, columns 1–5" },
  ]);
});
