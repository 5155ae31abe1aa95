import type { Point } from "./grid";

/** What a page can ask of one board, beyond what its props say. */
export interface BoardHandle {
  /** Puts the focus on the cursor's cell, without scrolling. */
  focus(): void;
  /** Scrolls cells into the part of the window that lies above `floor`. */
  reveal(points: readonly Point[], floor: number): void;
  /** Like `reveal`, for a board in use: if it has to move, it takes no press for a moment. */
  revealStep(points: readonly Point[], floor: number): void;
  /** How much of the window lies under the board. It is negative if the board runs past it. */
  roomUnder(): number;
  /** While this is set, it is told of a press that would try to open a flag, and may claim it. */
  onFlagPress: ((flag: Point) => boolean) | null;
  /** Where cells are in the window. */
  boxesOf(points: readonly Point[]): DOMRect[];
}

/** Holds a board's handle for as long as that board is on the page. */
export interface BoardRef {
  current: BoardHandle | null;
}
