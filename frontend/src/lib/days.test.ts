import { expect, test } from "vitest";
import { addDays, isDay, monthStart, weeksOf } from "./days";

test.each(["2026-02-30", "2026-13-01", "2026-3-2", "0002-03-02", "today", ""])(
  "%j is not a day",
  (text) => expect(isDay(text)).toBe(false),
);

test("days step over leap days, summer time and new years", () => {
  expect(isDay("2028-02-29")).toBe(true);
  expect(addDays("2028-02-28", 1)).toBe("2028-02-29");
  expect(addDays("2026-03-29", 1)).toBe("2026-03-30");
  expect(addDays("2026-01-01", -1)).toBe("2025-12-31");
});

test("a month back from the 31st skips no month", () => {
  expect(monthStart("2026-03-31", -1)).toBe("2026-02-01");
  expect(monthStart("2026-01-31", -1)).toBe("2025-12-01");
});

test("a month that starts on a Sunday has six blanks before it", () => {
  const weeks = weeksOf("2026-03-01");
  expect(weeks[0]).toEqual([null, null, null, null, null, null, "2026-03-01"]);
  expect(weeks[5]).toEqual(["2026-03-30", "2026-03-31", null, null, null, null, null]);
  expect(weeks).toHaveLength(6);
});
