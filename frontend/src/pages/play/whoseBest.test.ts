import { expect, test } from "vitest";
import { whoseBest } from "./whoseBest";

const WIN = { id: "this", elapsedMs: 30 };

test.each([
  ["the player's and the device's", { ms: 30, gameId: "this" }, 30, "Your new best!"],
  ["the player's, on a friend's device", { ms: 10, gameId: "other" }, 30, "Your new best!"],
  ["only the device's", { ms: 30, gameId: "this" }, 20, "New best on this device"],
  ["the device's, with no connection", { ms: 30, gameId: "this" }, null, "New best on this device"],
  ["neither", { ms: 20, gameId: "other" }, 20, null],
  ["neither, by a tie", { ms: 30, gameId: "other" }, 30, null],
])("a win that beats %s", (_, device, ownMs, words) => {
  expect(whoseBest(WIN, device, ownMs)).toBe(words);
});
