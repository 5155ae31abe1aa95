import { storedSignal } from "../../browser/storage";
import type { TimeLimitsFragment } from "../../generated/api";

/** The host's time limits as they were last heard, so that Help can give them with no network. */
export const knownTimeouts = storedSignal("timeouts", (stored): TimeLimitsFragment | null => {
  const { idleMs, warningMs, absenceMs } = Object(stored);
  const limits = { idleMs, warningMs, absenceMs };
  return Object.values(limits).every(Number.isFinite) ? limits : null;
});
