import { expect, test } from "vitest";
import type { Move } from "../../board";
import { type Claim, claimOf } from "./answers";

const ROWS = ["F1.", "-2.", "-.."];

test.each<[string, Move, Claim | null]>([
  ["opening says safe", { kind: "open", x: 2, y: 0 }, { x: 2, y: 0, isMine: false }],
  ["flagging says mine", { kind: "flag", on: true, x: 1, y: 2 }, { x: 1, y: 2, isMine: true }],
  ["a chord opens", { kind: "chord", x: 1, y: 0 }, { x: 2, y: 0, isMine: false }],
  ["a chord short of flags says nothing", { kind: "chord", x: 1, y: 1 }, null],
  ["nor does opening a flag", { kind: "open", x: 0, y: 0 }, null],
  ["nor taking one off", { kind: "flag", on: false, x: 0, y: 0 }, null],
  ["nor opening an open cell", { kind: "open", x: 0, y: 1 }, null],
  ["nor flagging one", { kind: "flag", on: true, x: 0, y: 1 }, null],
])("%s", (_, move, claim) => {
  expect(claimOf(move, ROWS)).toEqual(claim);
});
