import { expect, test } from "vitest";
import { advance, clustersOf, LONGEST_PAUSE_MS, positionsOf, seek } from "./timeline";

const at = (...times: number[]) => times.map((atMs) => ({ atMs, changes: [] }));

test("each position holds the changes of the clicks before it", () => {
  const clicks = [
    { atMs: 1, changes: [{ x: 2, y: 0, cell: "F" }] },
    { atMs: 2, changes: [] },
    {
      atMs: 3,
      changes: [
        { x: 0, y: 1, cell: "0" },
        { x: 1, y: 1, cell: "1" },
      ],
    },
  ];
  expect(positionsOf(["...", "..."], clicks)).toEqual([
    ["...", "..."],
    ["..F", "..."],
    ["..F", "..."],
    ["..F", "01."],
  ]);
});

test("seeking stops at both ends", () => {
  expect(seek(at(100, 200), -1)).toEqual({ clicks: 0, atMs: 0 });
  expect(seek(at(100, 200), 9)).toEqual({ clicks: 2, atMs: 200 });
});

test("seeking tells apart clicks made in the same millisecond", () => {
  expect(seek(at(0, 0, 0), 2)).toEqual({ clicks: 2, atMs: 0 });
});

test("playing passes the clicks that are due, and no others", () => {
  expect(advance(at(100, 150, 900), { clicks: 0, atMs: 50 }, 100)).toEqual({
    clicks: 2,
    atMs: 150,
  });
});

test("playing stops at the last click", () => {
  expect(advance(at(100, 150), { clicks: 0, atMs: 0 }, 5000)).toEqual({ clicks: 2, atMs: 150 });
});

test("a long pause is cut short", () => {
  expect(advance(at(60_000), { clicks: 0, atMs: 0 }, 10)).toEqual({
    clicks: 0,
    atMs: 60_000 - LONGEST_PAUSE_MS + 10,
  });
});

test("a run of close moments is split, so that no cluster stretches far from its marker", () => {
  const moments = [1, 4, 7, 10, 30].map((click) => ({ click }));
  const clicks = clustersOf(moments, 5).map((cluster) => cluster.map(({ click }) => click));
  expect(clicks).toEqual([[1, 4], [7, 10], [30]]);
});
