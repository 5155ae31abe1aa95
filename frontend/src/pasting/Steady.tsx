import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./pasting.css";

interface Props {
  isWaiting: boolean;
  children: ComponentChildren;
}

/** Keeps its height while it waits for an answer, so that the page does not jump at each key. */
export function Steady({ isWaiting, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  useLayoutEffect(() => {
    if (!isWaiting) height.current = box.current?.offsetHeight ?? 0;
  });
  return (
    <div
      ref={box}
      class="paste-steady stack"
      style={{ minHeight: isWaiting ? height.current : undefined }}
    >
      {children}
    </div>
  );
}
