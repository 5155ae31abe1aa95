import { useLayoutEffect } from "preact/hooks";
import type { BoardAccess, Overlay } from "./panels";

/** Draws on the page's board for as long as it is there. */
export function Picture({ rows, marks, onOverlay }: Overlay & Pick<BoardAccess, "onOverlay">) {
  useLayoutEffect(() => {
    onOverlay({ rows, marks });
    return () => onOverlay(null);
  }, [rows, JSON.stringify(marks)]);
  return null;
}
