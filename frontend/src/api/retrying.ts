/** Which failures pass by themselves, and how long to leave them. */

const PASSING = ["CONNECTION_LOST", "UNAVAILABLE", "RATE_LIMITED", "INTERNAL"];
const FIRST_WAIT_MS = 1500;
const LONGEST_WAIT_MS = 10_000;

/** Takes an error, or an answer in which some field may hold a refusal. */
export function isWorthRetrying(outcome: unknown): boolean {
  if (!outcome || typeof outcome !== "object" || Array.isArray(outcome)) return false;
  if ("code" in outcome) return PASSING.includes(outcome.code as string);
  return Object.values(outcome).some(isWorthRetrying);
}

/** The jitter spreads out the pages that one outage has failed together. */
export function waitAfter(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 1.5 ** failures, LONGEST_WAIT_MS) * (1 + Math.random() / 4);
}
