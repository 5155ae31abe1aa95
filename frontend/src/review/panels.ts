/** What a page gives the panels that speak of its board. */

import type { BoardRef, Marks, Rows } from "../board";
import type { Game } from "../play/game";

/** Drawn on the main board. `rows` replaces the game's picture with an earlier position. */
export interface Overlay {
  rows?: Rows;
  marks: Marks;
}

/** How a panel scrolls to the page's board, names its cells and draws on it. */
export interface BoardAccess {
  board: BoardRef;
  upright: boolean;
  onOverlay(overlay: Overlay | null): void;
}

export interface PanelProps extends BoardAccess {
  game: Game;
  /** Hands the page a new game, or a newer copy of this one. */
  onGame(game: Game): void;
}
