import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Draft } from "./draft";
import type { Reading } from "./useReading";

/** Scrolls to an element once a pasted or dropped board has been read. Typing moves nothing. */
export function useShownOnArrival<T extends HTMLElement>(
  draft: Draft,
  { isAwaited }: Reading,
): [RefObject<T>, onArrival: () => void] {
  const element = useRef<T>(null);
  const isDue = useRef(false);
  useEffect(() => {
    if (!isDue.current || isAwaited) return;
    isDue.current = false;
    element.current?.scrollIntoView({ block: "nearest" });
  }, [draft, isAwaited]);
  return [
    element,
    () => {
      isDue.current = true;
    },
  ];
}
