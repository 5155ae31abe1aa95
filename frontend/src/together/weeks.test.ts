import { expect, test } from "vitest";
import { formatWeek, mondayOf } from "./weeks";

test("a week runs from Monday to Sunday", () => {
  expect(["2026-03-01", "2026-03-02", "2026-03-08", "2027-01-01"].map(mondayOf)).toEqual([
    "2026-02-23",
    "2026-03-02",
    "2026-03-02",
    "2026-12-28",
  ]);
});

test("a week names each month and year once", () => {
  expect(["2026-03-02", "2026-02-23", "2026-12-28"].map(formatWeek)).toEqual([
    "2 to 8 March 2026",
    "23 February to 1 March 2026",
    "28 December 2026 to 3 January 2027",
  ]);
});
