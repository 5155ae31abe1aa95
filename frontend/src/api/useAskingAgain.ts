import { useEffect, useRef } from "preact/hooks";
import type { Resource } from "./hooks";
import { waitAfter } from "./retrying";

/** Reloads, ever less often, while the server says that its answer is not yet whole. */
export function useAskingAgain<Data>({ data, reload }: Resource<Data>, isWaiting: boolean): void {
  const times = useRef(0);
  useEffect(() => {
    if (!isWaiting) {
      times.current = 0;
      return;
    }
    // A hidden tab asks again when it is shown.
    const timer = setTimeout(() => document.hidden || reload(), waitAfter(times.current++));
    return () => clearTimeout(timer);
  }, [data, isWaiting]);
}
