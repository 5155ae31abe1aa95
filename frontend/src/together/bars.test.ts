import { expect, test } from "vitest";
import type { Status } from "../generated/api";
import { barsAt, barsWords, type Rival, rivalLabel, worthShowing } from "./bars";

function rival(id: string, status: Status | null, progress: number, elapsedMs = 0): Rival {
  return { id, name: id, isGuest: false, status, progress, elapsedMs };
}

const YOU = rival("you", "PLAYING", 0.3);
const SPLITS = [...Array(10).fill(2000), ...Array(10).fill(5000)];

test("a ghost follows its splits, and its ending shows only when the clock gets there", () => {
  const standings = [rival("Ada", "LOST", 0.5, 9000), YOU];
  const at = (ms: number) => barsWords(barsAt(standings, "you", new Map([["Ada", SPLITS]]), ms));
  expect(at(1999)).toBe("You are 1st of 2, at 30%. Ada: 0%.");
  expect(at(2000)).toBe("You are 1st of 2, at 30%. Ada: 25%.");
  expect(at(8999)).toBe("You are 2nd of 2, at 30%. Ada: 50%.");
  expect(at(9000)).toBe("You are 2nd of 2, at 30%. Ada: hit a mine at 50%.");
});

test("a ghost without splits keeps an even pace", () => {
  const [ghost] = barsAt([rival("Ada", "WON", 1, 8000), YOU], "you", new Map(), 6000);
  expect(ghost).toMatchObject({ id: "Ada", status: "PLAYING", progress: 0.75, isGhost: true });
});

test("a live rival is shown as they are, whatever the clock says", () => {
  const [live] = barsAt([rival("Ada", "PLAYING", 0.9, 60_000), YOU], "you", new Map(), 1000);
  expect(live).toMatchObject({ id: "Ada", progress: 0.9, isGhost: false });
});

test("level ghosts share a place, in an order that does not tell who will win", () => {
  const [ada, bo] = [rival("Ada", "WON", 1, 9000), rival("Bo", "WON", 1, 8000)];
  const start = (standings: Rival[]) =>
    barsAt(standings, "you", new Map(), 0).map(({ id, place }) => `${place} ${id}`);
  expect(start([bo, ada, YOU])).toEqual(["1 you", "2 Ada", "2 Bo"]);
  expect(start([ada, bo, YOU])).toEqual(start([bo, ada, YOU]));
});

test("winners stand by their times, and those yet to play come last", () => {
  const guest = { ...rival("Bo", "WON", 1, 8000), isGuest: true };
  const standings = [rival("Al", null, 0), rival("Ada", "WON", 1, 9000), guest, YOU];
  expect(barsWords(barsAt(standings, "you", new Map(), 10_000))).toBe(
    "You are 3rd of 4, at 30%. Bo, a guest: solved in 8.000 s. Ada: solved in 9.000 s. Al: yet to play.",
  );
});

test.each([
  [1, [1, 2, 3, 4, 5, 6, 7]],
  [5, [1, 2, 3, 4, 5, 6, 7]],
  [100, [1, 2, 98, 99, 100, 101, 102]],
  [200, [1, 2, 196, 197, 198, 199, 200]],
])(
  "of 200 bars, the one in place %i is shown with its neighbours and the leaders",
  (own, places) => {
    const crowd = Array.from({ length: 200 }, (_, at) =>
      rival(`${at + 1}`, "PLAYING", 1 / (at + 2)),
    );
    const shown = worthShowing(barsAt(crowd, `${own}`, new Map(), 0), 7);
    expect(shown.map(({ place }) => place)).toEqual(places);
  },
);

test("no rival's bar is labelled as the viewer's is", () => {
  const names = ["You", "YOU", "Y\u043eu", "Young"];
  expect(names.map(rivalLabel)).toEqual(["“You”", "“YOU”", "“Y\u043eu”", "Young"]);
});
