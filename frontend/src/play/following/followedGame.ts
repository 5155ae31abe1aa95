/** One game as this tab follows it: its source's newest copy, and what the player has done since. */

import { batch, computed, signal } from "@preact/signals";
import { asApiError } from "../../api/operation";
import type { Move } from "../../board";
import { announce } from "../../browser/announce";
import { steadyNow } from "../../browser/steadyTime";
import { recordResult } from "../device/deviceBest";
import { type Game, isLive } from "../game";
import { predict } from "../predict";
import { changeWords, idleWords, resultWords, wastedWords } from "../words";
import { type Clock, elapsedAt, STOPPED, synced } from "./clock";
import { MoveQueue } from "./queue";
import type { Answer, ClockReading, GameSource, IdleReading } from "./source";

export class FollowedGame {
  readonly id: string;
  readonly isOffline: boolean;
  readonly game;
  readonly clock = signal<Clock>(STOPPED);
  /** When the game will end as idle, by `steadyNow()`; null outside the warning. */
  readonly idleAt = signal<number | null>(null);
  /** Why the last move was refused. */
  readonly problem = signal<string | null>(null);
  readonly queue: MoveQueue;
  readonly picture = computed(() =>
    predict(
      this.game.value,
      this.queue.unanswered.value.map(({ move }) => move),
    ),
  );
  readonly minesLeft = computed(() => this.picture.value.minesLeft);
  private stopWatching: (() => void) | undefined;

  constructor(
    game: Game,
    private readonly source: GameSource,
  ) {
    this.id = game.id;
    this.isOffline = source.isOffline ?? false;
    this.game = signal(game);
    this.queue = new MoveQueue(
      (move, key) => source.move(this.id, move, key),
      (answer, move) => this.takeAnswer(answer, move),
      source.outboxOf?.(game.id),
      !this.isOffline,
    );
    this.syncClock(game);
    this.announceChanges();
  }

  /** The game, counting the moves on their way and the time since its last copy. */
  get progress(): Game {
    const game = this.game.value;
    return {
      ...game,
      moves: game.moves + this.queue.unanswered.value.length,
      elapsedMs: elapsedAt(this.clock.value, steadyNow()),
    };
  }

  /** Starts to hear from the source, or starts afresh, and sends the moves that were left unsent. */
  watch(): void {
    this.unwatch();
    if (!isLive(this.game.value)) return;
    this.queue.resume();
    this.stopWatching = this.source.watch(this.id, {
      onGame: (game) => this.take(game),
      onClock: (reading) => this.syncClock(reading),
      onIdle: (reading) => this.warn(reading),
    });
    // A source on this device may tell of the ending at once.
    if (!isLive(this.game.value)) this.unwatch();
  }

  unwatch(): void {
    this.stopWatching?.();
    this.stopWatching = undefined;
  }

  async giveUp(): Promise<void> {
    this.queue.flush();
    try {
      this.takeAnswer(await this.source.giveUp(this.id));
    } catch (error) {
      this.problem.value = asApiError(error).message;
    }
  }

  play(move: Move): void {
    if (isLive(this.game.value)) this.queue.add(move);
  }

  /** Takes a copy of the game from anywhere, unless a newer one has come first. */
  take(game: Game): void {
    const before = this.game.value;
    if (game.version <= before.version) return;
    batch(() => {
      this.game.value = game;
      this.syncClock(game);
      if (!isLive(game) && isLive(before)) this.finish(game);
    });
  }

  /** The ear hears of a change when the eye sees it, whether a press or an answer brought it. */
  private announceChanges(): void {
    let before = this.picture.peek();
    this.picture.subscribe((after) => {
      const change = isLive(this.game.peek()) && changeWords(before, after);
      before = after;
      if (change) announce(change);
    });
  }

  private takeAnswer({ game, counted, refusal }: Answer, move?: Move): void {
    this.problem.value = refusal && refusal.code !== "GAME_OVER" ? refusal.message : null;
    if (!game) return;
    if (move && !counted && !refusal && isLive(game)) announce(wastedWords(move, game.rows));
    this.take(game);
  }

  private finish(game: Game): void {
    this.unwatch();
    this.queue.clear();
    this.idleAt.value = null;
    recordResult(game);
    announce(resultWords(game));
  }

  private syncClock(reading: ClockReading): void {
    // A tick from before the first dig may arrive after it.
    if (reading.status === "READY") return;
    this.clock.value = synced(this.clock.value, reading, steadyNow());
  }

  private warn({ warning, remainingMs }: IdleReading): void {
    if (warning && this.idleAt.value === null) announce(idleWords(remainingMs));
    this.idleAt.value = warning ? steadyNow() + remainingMs : null;
  }
}
