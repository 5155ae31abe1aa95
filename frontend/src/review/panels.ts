/** What a page gives the panels that speak of its board. */

import type { Signal } from "@preact/signals";
import type { Marks, Rows } from "../board";
import type { Game } from "../play/game";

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

export interface ReviewPanelProps extends PanelProps {
  /** Whether the proof is being shown. */
  proving: Signal<boolean>;
}
