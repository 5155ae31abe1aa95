import { expect, test } from "vitest";
import { matchShareLine, shareLine } from "./shareLine";

const ORIGIN = "https://surefoot.example";
const marks = (...pairs: [number, number][]) =>
  pairs.map(([seconds, progress]) => ({ atMs: seconds * 1000, progress }));

const lost = {
  id: "unguessable",
  size: "EXPERT",
  day: "2026-03-02",
  status: "LOST",
  elapsedMs: 80_000,
  trail: marks([5, 0.1], [20, 0.3], [40, 0.45], [60, 0.57]),
  bestTime: null,
} as const;
const won = {
  ...lost,
  status: "WON",
  trail: marks([10, 0.2], [20, 0.35], [30, 0.5], [60, 0.7], [70, 0.85], [80, 1]),
} as const;

test("a loss tells how far it got, and gives no link to the game", () => {
  expect(shareLine(lost, 0, ORIGIN, 40).split("\n")).toEqual([
    "Surefoot daily · 2 March 2026 · Expert",
    "Hit a mine after 1:20, 57% cleared",
    "⬜⬜⬜🟩🟨🟩🟨💥",
    "🟩🟩🟨🟩🟨🟩🟨🟨",
    `${ORIGIN}/today`,
  ]);
});

test("a win gives its time, rank and run, and owns up to its marks", () => {
  const bestTime = { rank: 3, dealtAgain: true, tooFast: true };
  expect(shareLine({ ...won, bestTime }, 5, ORIGIN, 1200).split("\n")).toEqual([
    "Surefoot daily · 2 March 2026 · Expert",
    "Solved in 1:20.000 · rank 3 of 1,200 · second deal · marked very fast",
    "⬜⬜⬜⬜⬜⬜⬜🏁",
    "⬜⬜⬜⬜⬜🟩🟩🟩",
    "⬜⬜🟩🟨🟨🟩🟩🟩",
    "🟩🟩🟩🟨🟨🟩🟩🟩",
    "🔥 5-day run",
    `${ORIGIN}/today`,
  ]);
});

test("a loss on a second deal says so, and one cell short is not 100%", () => {
  const nearly = { ...lost, dealtAgain: true, trail: marks([9, 0.997]) };
  expect(shareLine(nearly, 0, ORIGIN)).toContain("99% cleared · second deal\n");
});

test("a game that opened nothing has no picture", () => {
  const lines = shareLine({ ...lost, status: "GAVE_UP", elapsedMs: 0, trail: [] }, 0, ORIGIN);
  expect(lines.split("\n").slice(1)).toEqual(["Gave up after 0:00, 0% cleared", `${ORIGIN}/today`]);
});

test("a match's lines lead to the match, and give a rank only among rivals", () => {
  const match = { id: "abc", size: "EXPERT", grade: "TOUGH", playerCount: 4 } as const;
  const lines = matchShareLine(match, { ...won, rank: 2 }, ORIGIN).split("\n");
  expect([lines[0], lines[1], lines.at(-1)]).toEqual([
    "Surefoot match · Tough Expert",
    "Solved in 1:20.000 · rank 2 of 4",
    `Same board, one attempt: ${ORIGIN}/match/abc`,
  ]);
  const alone = matchShareLine({ ...match, playerCount: 1 }, { ...won, rank: 1 }, ORIGIN);
  expect(alone).not.toContain("rank");
});
