/** Moves on their way to a game's source. None waits for the one before it, and none is lost. */

import { batch, signal } from "@preact/signals";
import { asApiError } from "../../api/operation";
import type { Move } from "../../board";
import { afterTheMoveShows } from "../../browser/afterTheMoveShows";
import { newKey } from "../../lib/newKey";
import type { Answer, KeyedMove, Outbox } from "./source";

const WORTH_RESENDING = ["CONNECTION_LOST", "UNAVAILABLE", "RATE_LIMITED"];
const RESEND_AFTER_MS = 250;
const STALLED_AFTER_MS = 2000;

export class MoveQueue {
  readonly unanswered = signal<readonly KeyedMove[]>([]);
  /** True while moves wait and no answer has come for longer than a slow connection takes. */
  readonly isStalled = signal(false);
  /** Grows with each failure. Whatever was sent before it will be sent, and answered, again. */
  private round = 0;
  private resting = false;
  /** Flags that wait for their frame to be drawn. Any other move takes them along ahead of it. */
  private held: KeyedMove[] = [];
  private patience: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly send: (move: Move, key: string) => Promise<Answer>,
    private readonly onAnswer: (answer: Answer, move: Move) => void,
    private readonly outbox?: Outbox,
    private readonly holdsFlags = false,
  ) {}

  add(move: Move): void {
    const entry = { move, key: newKey() };
    this.outbox?.add(entry);
    this.enqueue(entry);
  }

  /** Takes on the moves that an earlier page, or another tab, has not had answered. */
  resume(): void {
    const own = new Set(this.unanswered.peek().map(({ key }) => key));
    for (const entry of this.outbox?.read() ?? []) if (!own.has(entry.key)) this.enqueue(entry);
  }

  /** Sends what is held, so that what is sent next cannot overtake it. */
  flush(): void {
    for (const entry of this.held.splice(0)) void this.deliver(entry);
  }

  /** Stops sending. The outbox keeps the moves, for a player who signs in again. */
  clear(): void {
    this.round++;
    this.held = [];
    this.unanswered.value = [];
    this.waitAfresh();
  }

  private enqueue(entry: KeyedMove): void {
    const wasIdle = this.unanswered.peek().length === 0;
    this.unanswered.value = [...this.unanswered.peek(), entry];
    if (wasIdle) this.waitAfresh();
    if (this.resting) return;
    this.held.push(entry);
    // A flag needs no answer to show, and sending it takes a tenth of a frame on a slow phone.
    if (entry.move.kind === "flag" && this.holdsFlags) afterTheMoveShows(() => this.flush());
    else this.flush();
  }

  private async deliver(entry: KeyedMove): Promise<void> {
    const { round } = this;
    const answer = await this.send(entry.move, entry.key).catch(
      (error): Answer => ({ game: null, refusal: asApiError(error) }),
    );
    if (round !== this.round) return;
    if (answer.refusal && WORTH_RESENDING.includes(answer.refusal.code)) {
      this.resendAfter(answer.refusal.retryAfterMs ?? RESEND_AFTER_MS);
      return;
    }
    if (answer.refusal?.code !== "UNAUTHENTICATED") this.outbox?.remove(entry);
    batch(() => {
      this.unanswered.value = this.unanswered.value.filter((other) => other !== entry);
      this.waitAfresh();
      this.onAnswer(answer, entry.move);
    });
  }

  private waitAfresh(): void {
    clearTimeout(this.patience);
    this.isStalled.value = false;
    if (this.unanswered.peek().length === 0) return;
    this.patience = setTimeout(() => {
      this.isStalled.value = true;
    }, STALLED_AFTER_MS);
  }

  /** New moves rest too, or they would overtake the one that failed. Keys make repeats harmless. */
  private resendAfter(delayMs: number): void {
    this.round++;
    this.held = [];
    this.resting = true;
    setTimeout(() => {
      this.resting = false;
      for (const entry of this.unanswered.value) void this.deliver(entry);
    }, delayMs);
  }
}
