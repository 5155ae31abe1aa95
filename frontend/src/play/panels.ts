/** What the play page gives the panels that it loads on demand. */

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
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

export interface ReviewPanelProps extends PanelProps {
  /** Whether the proof is being shown. */
  proving: Signal<boolean>;
}

export interface DailyResultProps {
  gameId: string;
  onGame(game: Game): void;
  /** Deals an ordinary game, once today has no board left. */
  onPlayOn(): void;
  /** One more button, before the others. */
  children?: ComponentChildren;
}
