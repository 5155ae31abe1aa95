/** Where a game is kept and its moves are judged. The page follows a game through this alone. */

import type { Move } from "../../board";
import type { Game } from "../game";

export interface GameSource {
  /** Whether the server knows nothing of the game. */
  readonly isOffline?: boolean;
  /**
   * Moves are made in the order of the calls, and a repeat of a key makes no second move. One that
   * fails for a passing reason, such as CONNECTION_LOST, is sent again.
   */
  move(gameId: string, move: Move, key: string): Promise<Answer>;
  giveUp(gameId: string): Promise<Answer>;
  /** Tells of what happens to a live game besides this page's moves, until the result is called. */
  watch(gameId: string, watcher: Watcher): () => void;
  /** Keeps a game's unanswered moves through a reload. A source that answers at once needs none. */
  outboxOf?(gameId: string): Outbox;
}

export interface Answer {
  game: Game | null;
  /** Whether a move changed the board. */
  counted?: boolean;
  refusal: { code: string; message: string; retryAfterMs?: number | null } | null;
}

export interface ClockReading extends Pick<Game, "elapsedMs" | "status"> {
  /** Taken on this device, and so not late. */
  isExact?: boolean;
}

export interface IdleReading {
  warning: boolean;
  remainingMs: number;
}

export interface Watcher {
  /** A copy of the game, which may be older than one that an answer has brought. */
  onGame(game: Game): void;
  onClock(reading: ClockReading): void;
  onIdle(reading: IdleReading): void;
}

export interface KeyedMove {
  readonly move: Move;
  readonly key: string;
}

/** Where unanswered moves outlive the page. */
export interface Outbox {
  read(): readonly KeyedMove[];
  add(entry: KeyedMove): void;
  remove(answered: KeyedMove): void;
}
