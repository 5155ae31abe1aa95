import { expect, test } from "vitest";
import type { PastGameFragment } from "../../generated/api";
import { historyPage } from "./historyPage";

/** Serves a history written as a letter a game, P for practice, ten to a page. */
const serving = (history: string) => async (after: string | null) => {
  const from = Number(after);
  const entries = [...history.slice(from, from + 10)].map(
    (letter) => ({ mode: letter === "P" ? "PRACTICE" : "FREE" }) as PastGameFragment,
  );
  return { entries, nextCursor: from + 10 < history.length ? String(from + 10) : null };
};

const HISTORY = `${"P".repeat(15)}${"F".repeat(20)}`;

test("practice is in the whole history", async () => {
  const page = await historyPage(serving(HISTORY), { wonOnly: false, after: null });
  expect([page.entries.length, page.nextCursor]).toEqual([10, "10"]);
});

test("pages of practice are read past, and no win is skipped or repeated", async () => {
  const first = await historyPage(serving(HISTORY), { wonOnly: true, after: null });
  const second = await historyPage(serving(HISTORY), { wonOnly: true, after: first.nextCursor });
  expect([first.entries.length, second.entries.length, second.nextCursor]).toEqual([15, 5, null]);
});
