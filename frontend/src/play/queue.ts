/** Moves on their way to the server. None waits for the one before it, and none is lost. */

import { batch, signal } from "@preact/signals";
import { asApiError, newKey } from "../api/operation";
import type { Move } from "../board/moves";
import type { Game } from "./game";

export interface Answer {
  game: Game | null;
  refusal: { code: string; message: string; retryAfterMs?: number | null } | null;
}

interface Entry {
  readonly move: Move;
  readonly key: string;
}

const WORTH_RESENDING = ["CONNECTION_LOST", "UNAVAILABLE", "RATE_LIMITED"];
const RESEND_AFTER_MS = 250;

export class MoveQueue {
  readonly unanswered = signal<readonly Entry[]>([]);
  /** Grows with each failure. Whatever was sent before it will be sent, and answered, again. */
  private round = 0;
  private resting = false;

  constructor(
    private readonly send: (move: Move, key: string) => Promise<Answer>,
    private readonly onAnswer: (answer: Answer, move: Move) => void,
  ) {}

  add(move: Move): void {
    const entry = { move, key: newKey() };
    this.unanswered.value = [...this.unanswered.value, entry];
    if (!this.resting) void this.deliver(entry);
  }

  clear(): void {
    this.round++;
    this.unanswered.value = [];
  }

  private async deliver(entry: Entry): Promise<void> {
    const { round } = this;
    const answer = await this.send(entry.move, entry.key).catch(
      (error): Answer => ({ game: null, refusal: asApiError(error) }),
    );
    if (round !== this.round) return;
    if (answer.refusal && WORTH_RESENDING.includes(answer.refusal.code)) {
      this.resendAfter(answer.refusal.retryAfterMs ?? RESEND_AFTER_MS);
      return;
    }
    batch(() => {
      this.unanswered.value = this.unanswered.value.filter((other) => other !== entry);
      this.onAnswer(answer, entry.move);
    });
  }

  /** New moves rest too, or they would overtake the one that failed. Keys make repeats harmless. */
  private resendAfter(delayMs: number): void {
    this.round++;
    this.resting = true;
    setTimeout(() => {
      this.resting = false;
      for (const entry of this.unanswered.value) void this.deliver(entry);
    }, delayMs);
  }
}
