import { beforeEach, expect, test } from "vitest";
import {
  boardLike,
  customBoards,
  noteCustomDeal,
  recordCustom,
  reviveBoards,
} from "./customBoards";

const dense = { width: 9, height: 9, mines: 35, noGuess: true };
const won = (id: string, elapsedMs: number, hinted = false) =>
  recordCustom({ id, status: "WON", elapsedMs, hinted });

beforeEach(() => {
  customBoards.value = [];
});

test("a shape keeps its fastest win, and comes first when it is dealt again", () => {
  noteCustomDeal({ ...dense, id: "a" });
  won("a", 5000);
  noteCustomDeal({ ...dense, noGuess: false, id: "b" });
  won("b", 1000);
  noteCustomDeal({ ...dense, id: "c" });
  won("c", 6000);
  expect(customBoards.value.map(({ best }) => best?.gameId)).toEqual(["a", "b"]);
  noteCustomDeal({ ...dense, id: "d" });
  won("d", 4000);
  expect(boardLike(dense)?.best).toEqual({ ms: 4000, gameId: "d" });
});

test("a loss, a hinted win and a retry set no time", () => {
  noteCustomDeal({ ...dense, id: "a" });
  recordCustom({ id: "a", status: "LOST", elapsedMs: 1, hinted: false });
  won("a", 1, true);
  won("its retry", 1);
  expect(boardLike(dense)).toEqual({ ...dense, dealtId: "a" });
});

test("a damaged entry does not cost the others", () => {
  const whole = { ...dense, dealtId: "a", best: { ms: 1, gameId: "a" } };
  const damaged = [null, { ...whole, width: "9" }, { ...whole, best: { ms: "soon" } }];
  expect(reviveBoards([...damaged, whole])).toEqual([whole]);
  expect(reviveBoards("nothing")).toEqual([]);
});
