import type { Move } from "../board";
import type { Answer, GameSource, Outbox, Watcher } from "../play/following/source";
import type { Game } from "../play/game";
import { outboxOf } from "../play/server/unsentMoves";
import { afterMove, givenUp, type OfflineGame, viewOf } from "./game";
import { played } from "./shelf";
import { Stopwatch } from "./stopwatch";
import { changeShelf, refreshShelf, shelf } from "./storage";

const REPLACED = { code: "GAME_OVER", message: "Another tab has dealt a new game." };

/** One game on the shelf. Each move is judged on what is stored, so two tabs cannot fork it. */
export class OfflineSource implements GameSource {
  readonly isOffline = true;
  private readonly stopwatch: Stopwatch;

  constructor({ id, elapsedMs }: OfflineGame) {
    this.stopwatch = new Stopwatch(id, elapsedMs);
  }

  move(gameId: string, move: Move, key: string): Promise<Answer> {
    const atMs = this.stopwatch.read();
    return this.change(gameId, (game) => afterMove(game, { move, key }, atMs));
  }

  giveUp(gameId: string): Promise<Answer> {
    const atMs = this.stopwatch.read();
    return this.change(gameId, (game) => givenUp(game, atMs));
  }

  watch(gameId: string, watcher: Watcher): () => void {
    const stopClock = this.stopwatch.run((elapsedMs) =>
      watcher.onClock({ status: "PLAYING", elapsedMs, isExact: true }),
    );
    const stopFollowing = shelf.subscribe((now) => {
      if (now?.game?.id === gameId) watcher.onGame(this.view(now.game));
    });
    // A tab that was frozen has missed what the others told it.
    refreshShelf();
    return () => {
      stopFollowing();
      stopClock();
    };
  }

  /** Closing the page can abort a transaction. An online game's unsent moves are left alone. */
  outboxOf(gameId: string): Outbox {
    return outboxOf(gameId, "offline-moves");
  }

  view(game: OfflineGame): Game {
    const view = viewOf(game);
    if (game.status !== "PLAYING") return view;
    return { ...view, elapsedMs: Math.max(game.elapsedMs, this.stopwatch.read()) };
  }

  private async change(id: string, play: (game: OfflineGame) => OfflineGame): Promise<Answer> {
    let counted = true;
    const { game } = await changeShelf((shelf) =>
      played(shelf, id, (before) => {
        const after = play(before);
        // A repeat is not told of as a wasted click.
        counted = after === before || after.moves > before.moves;
        return after;
      }),
    );
    if (game?.id !== id) return { game: null, refusal: REPLACED };
    return { game: this.view(game), counted, refusal: null };
  }
}
