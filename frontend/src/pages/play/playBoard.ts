import type { BoardRef } from "../../board";

/** The play page's one board. */
export const playBoard: BoardRef = { current: null };

export const focusBoard = (): void => playBoard.current?.focus();
