import { TooSoon } from "../api/tooSoon";

const FIRST_WAIT_MS = 1500;
const LONGEST_WAIT_MS = 60_000;

/** One tab does the task at a time, where the page is secure enough to have locks. */
async function alone(name: string, task: () => Promise<void>): Promise<void> {
  await (navigator.locks ? navigator.locks.request(`surefoot.${name}`, task) : task());
}

/**
 * Returns a way to ask for background work. It runs once at a time, again if it was asked for
 * meanwhile, and again after a failure for as long as `canRun` holds.
 */
export function chore(name: string, task: () => Promise<void>, canRun: () => boolean): () => void {
  let isRunning = false;
  let isAskedFor = false;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function run(): Promise<void> {
    isAskedFor = true;
    if (isRunning || !canRun()) return;
    clearTimeout(retry);
    isRunning = true;
    isAskedFor = false;
    try {
      await alone(name, task);
      failures = 0;
    } catch (error) {
      // The retry serves whoever asked meanwhile.
      isAskedFor = false;
      const backoffMs = Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS);
      retry = setTimeout(run, error instanceof TooSoon ? error.waitMs : backoffMs);
    }
    isRunning = false;
    if (isAskedFor) void run();
  }
  return () => void run();
}
