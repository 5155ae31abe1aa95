import { expect, test } from "vitest";
import type { AttemptFragment } from "../generated/api";
import { shareLine } from "./shareLine";

const ORIGIN = "https://surefoot.example";
const lost: AttemptFragment = {
  id: "unguessable",
  size: "EXPERT",
  day: "2026-03-02",
  status: "LOST",
  elapsedMs: 83_400,
  moves: 140,
  bestTime: null,
};

test("a loss tells nothing of the board, nor the link to it", () => {
  expect(shareLine(lost, 0, ORIGIN)).toBe(
    `Surefoot 2026-03-02 Expert: not solved. ${ORIGIN}/today`,
  );
});

test("a win gives its time, rank and run, and owns up to its marks", () => {
  const bestTime = {
    ...lost,
    rank: 3,
    name: "Ada",
    dealtAgain: true,
    tooFast: true,
    isYours: true,
  };
  expect(shareLine({ ...lost, status: "WON", bestTime }, 5, ORIGIN)).toBe(
    `Surefoot 2026-03-02 Expert: solved in 1:23.400, 140 moves, rank 3, second deal, marked very fast, 5-day run. ${ORIGIN}/today`,
  );
});
