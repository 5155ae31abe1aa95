/** Arithmetic on UTC days written as "2026-03-02". None of it reads the device's clock or zone. */

const DAY_MS = 86_400_000;

const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export function isDay(text: string): boolean {
  const ms = Date.parse(text);
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(ms) && dayAt(ms) === text;
}

export const addDays = (day: string, days: number) => dayAt(Date.parse(day) + days * DAY_MS);

/** The first day of the month that is `months` after the one `day` is in. */
export function monthStart(day: string, months = 0): string {
  const date = new Date(day);
  return dayAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months));
}

/** A month as weeks from Monday to Sunday, with null for the days of other months. */
export function weeksOf(first: string): (string | null)[][] {
  const next = monthStart(first, 1);
  const weeks = [];
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  for (let monday = addDays(first, -sinceMonday); monday < next; monday = addDays(monday, 7)) {
    const days = Array.from({ length: 7 }, (_, offset) => addDays(monday, offset));
    weeks.push(days.map((day) => (day >= first && day < next ? day : null)));
  }
  return weeks;
}
