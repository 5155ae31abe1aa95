/** Keeps the screen on: a phone that locks while its owner thinks would end their game. */

/** Returns a way to let the screen sleep again. Without HTTPS, or on low battery, it does nothing. */
export function keepScreenAwake(): () => void {
  const wanted = new AbortController();
  async function lock() {
    if (document.hidden) return;
    const held = await navigator.wakeLock?.request("screen").catch(() => undefined);
    const release = () => held?.release();
    if (wanted.signal.aborted) release();
    else wanted.signal.addEventListener("abort", release);
  }
  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", lock, { signal: wanted.signal });
  void lock();
  return () => wanted.abort();
}
