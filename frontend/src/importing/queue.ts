/** Replay files on their way to the server, one after another. */

import { batch, signal } from "@preact/signals";
import { type ApiError, asApiError } from "../api/operation";
import { TooSoon } from "../api/tooSoon";
import { steadyNow } from "../browser/steadyTime";

export type Outcome = { name: string; gameId: string } | { name: string; refusal: string };

/** Why the files that are left are not moving. Without `until`, it waits to be resumed. */
export interface Hold {
  cause: string;
  until?: number;
}

/** A long list meets such a wait every few files, and a notice of each would flicker. */
const UNREMARKED_WAIT_MS = 2000;

/** Any other failure, such as a cut line, would befall the next file too. */
const isOfTheFile = ({ code }: ApiError) => code === "INVALID_INPUT" || code === "INTERNAL";

export class ImportQueue {
  readonly outcomes = signal<readonly Outcome[]>([]);
  /** The first is the one being sent. */
  readonly waiting = signal<readonly File[]>([]);
  readonly hold = signal<Hold | null>(null);
  private isSending = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly send: (file: File) => Promise<string>,
    private readonly onFinished: (outcomes: readonly Outcome[]) => void,
  ) {}

  /** Files join those under way, and otherwise begin a new list. */
  add(files: readonly File[]): void {
    batch(() => {
      if (!this.waiting.peek().length) this.outcomes.value = [];
      this.waiting.value = [...this.waiting.peek(), ...files];
    });
    if (!this.hold.peek()?.until) void this.resume();
  }

  async resume(): Promise<void> {
    this.release();
    if (this.isSending) return;
    this.isSending = true;
    for (let file = this.next(); file; file = this.next()) await this.sendOne(file);
    this.isSending = false;
  }

  /** Gives up the files that are left. The one being sent may still arrive. */
  stop(): void {
    this.release();
    this.waiting.value = [];
  }

  private next = () => (this.hold.peek() ? undefined : this.waiting.peek()[0]);

  private release() {
    clearTimeout(this.timer);
    this.hold.value = null;
  }

  private async sendOne(file: File) {
    const result = await this.send(file).catch(asApiError);
    if (this.waiting.peek()[0] !== file) return;
    if (typeof result === "string") {
      this.settle({ name: file.name, gameId: result });
    } else if (isOfTheFile(result)) {
      this.settle({ name: file.name, refusal: result.message });
    } else if (result instanceof TooSoon && result.waitMs <= UNREMARKED_WAIT_MS) {
      await new Promise((resolve) => setTimeout(resolve, result.waitMs));
    } else if (result instanceof TooSoon) {
      this.hold.value = { cause: result.message, until: steadyNow() + result.waitMs };
      this.timer = setTimeout(() => this.resume(), result.waitMs);
    } else {
      this.hold.value = { cause: result.message };
    }
  }

  private settle(outcome: Outcome) {
    batch(() => {
      this.outcomes.value = [...this.outcomes.peek(), outcome];
      this.waiting.value = this.waiting.peek().slice(1);
    });
    if (!this.waiting.peek().length) this.onFinished(this.outcomes.peek());
  }
}
