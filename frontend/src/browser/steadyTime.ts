/**
 * A monotonic clock that runs on while the device sleeps, which `performance.now()` may not.
 * The time of day is trusted for one thing only: how long a hidden page was stopped.
 */

const lead = () => Date.now() - performance.now();

let sleptMs = 0;
let leadWhenHidden: number | null = null;

export function steadyNow(): number {
  const sleeping = leadWhenHidden === null ? 0 : Math.max(0, lead() - leadWhenHidden);
  return performance.now() + sleptMs + sleeping;
}

export function watchForSleep(): void {
  document.addEventListener("visibilitychange", () => {
    sleptMs = steadyNow() - performance.now();
    leadWhenHidden = document.hidden ? lead() : null;
  });
}
