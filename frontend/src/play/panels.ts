/** What the play page gives the panels that it loads on demand. */

import type { Marks, Rows } from "../board";
import type { Game } from "./game";

/** Drawn on the main board. `rows` replaces the game's picture with an earlier position. */
export interface Overlay {
  rows?: Rows;
  marks: Marks;
}

export interface PanelProps {
  game: Game;
  upright: boolean;
  onOverlay(overlay: Overlay | null): void;
  /** Hands the page a new game, or a newer copy of this one. */
  onGame(game: Game): void;
}

export interface HintPanelProps extends PanelProps {
  onClose(): void;
}

export interface DailyResultProps {
  gameId: string;
  onGame(game: Game): void;
}
