const pad = (value: number, digits = 2) => String(value).padStart(digits, "0");

/** Whole seconds: "0:07", "12:05", "3:00:09". */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${pad(minutes % 60)}` : minutes}:${pad(seconds % 60)}`;
}

/** A result, to the millisecond that rankings compare: "7.250 s", "1:23.400". */
export function formatTime(ms: number): string {
  const fraction = pad(ms % 1000, 3);
  return ms < 60_000
    ? `${Math.floor(ms / 1000)}.${fraction} s`
    : `${formatDuration(ms)}.${fraction}`;
}

/** "1 move", "1,200 moves". */
export function plural(count: number, one: string, many = `${one}s`): string {
  // Each flag is announced with a count, and toLocaleString is slow on a cheap phone.
  const isPlain = Number.isInteger(count) && Math.abs(count) < 1000;
  return `${isPlain ? count : count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** The UTC day of a date or an instant, wherever the device is: "2 March 2026". */
export function formatDay(
  day: string,
  parts: Intl.DateTimeFormatOptions = { dateStyle: "long" },
): string {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}
