import { expect, test } from "vitest";
import type { ProofFragment } from "../generated/api";
import { pictureAt } from "./proofPicture";

const proof: ProofFragment = {
  cell: { x: 1, y: 0 },
  isMine: false,
  technique: "ONE_NUMBER",
  mineCount: 2,
  provenFlags: [{ x: 0, y: 0 }],
  ideas: [],
};
const position = ["F..F", "11.."];

test("a proof keeps the flags that can be proved, and lifts the others", () => {
  expect(pictureAt({ proof, position }, 0).rows).toEqual(["F...", "11.."]);
});

test("a game in play keeps every flag: the unproved fade, and a lifted one shows as a mine", () => {
  const { rows, marks } = pictureAt({ proof, position, liveRows: ["...F", "11F."] }, 0);
  expect(rows).toBeUndefined();
  expect(marks.map(({ x, y, tone }) => `${x},${y} ${tone}`)).toEqual([
    "0,0 mine",
    "3,0 unproved",
    "1,0 focus",
  ]);
});
