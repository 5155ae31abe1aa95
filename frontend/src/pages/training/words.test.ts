import { expect, test } from "vitest";
import { timeUntil } from "./words";

test.each([
  ["2026-03-02T12:00:05Z", "in a minute"],
  ["2026-03-02T12:10:00Z", "in 10 minutes"],
  ["2026-03-02T12:59:50Z", "in an hour"],
  ["2026-03-02T17:00:00Z", "in 5 hours"],
  ["2026-03-03T11:59:58Z", "in a day"],
  ["2026-03-13T12:00:00Z", "in 11 days"],
])("from noon on 2 March, %s is %s", (moment, words) => {
  expect(timeUntil(moment, "2026-03-02T12:00:00Z")).toBe(words);
});
