import { useEffect, useState } from "preact/hooks";
import { steadyNow } from "./steadyTime";

/**
 * Returns `steadyNow()`, and renders the component again on each whole second before or
 * after the given instant. With null it rests.
 */
export function useSeconds(instant: number | null): number {
  const [, setTicks] = useState(0);
  const now = steadyNow();
  useEffect(() => {
    if (instant === null) return;
    const intoSecond = (((now - instant) % 1000) + 1000) % 1000;
    const wait = now + 1000 - intoSecond - steadyNow();
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), Math.ceil(wait));
    return () => clearTimeout(timer);
  });
  return now;
}
