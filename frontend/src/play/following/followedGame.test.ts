import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { connectionLost } from "../../api/operation";
import { FLAG, HIDDEN, type Move, withCell } from "../../board";
import { announce } from "../../browser/announce";
import { bestFor } from "../device/deviceBest";
import { dig, dugBy } from "../digging";
import type { Game } from "../game";
import { FollowedGame } from "./followedGame";
import type { Answer, GameSource, KeyedMove, Outbox, Watcher } from "./source";

vi.mock("../../browser/announce");

const SOLUTION = ["1*1", "111"];
const DEALT: Game = {
  id: "game",
  mode: "FREE",
  dealtMode: "FREE",
  hinted: false,
  noGuess: true,
  grade: null,
  size: "BEGINNER",
  day: null,
  width: 3,
  height: 2,
  mines: 1,
  status: "PLAYING",
  rows: ["...", "111"],
  ahead: null,
  solution: null,
  minesLeft: 1,
  moves: 0,
  version: 1,
  elapsedMs: 0,
};

/** One game in memory, in which no test opens the mine. */
class MemorySource implements GameSource {
  game = DEALT;
  readonly watchers = new Set<Watcher>();
  outboxOf?: () => Outbox;

  async move(_: string, move: Move): Promise<Answer> {
    const before = this.game.rows;
    const rows =
      move.kind === "flag"
        ? withCell(before, move, move.on ? FLAG : HIDDEN)
        : dig(before, dugBy(move, before), SOLUTION).rows;
    if (String(rows) === String(before)) return { game: this.game, counted: false, refusal: null };
    const status = /^1.1$/.test(rows[0] ?? "") ? "WON" : "PLAYING";
    return { ...this.change({ rows: [...rows], status }), counted: true };
  }

  async giveUp(): Promise<Answer> {
    return this.change({ status: "GAVE_UP" });
  }

  watch(_: string, watcher: Watcher) {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  tell(news: (watcher: Watcher) => void): void {
    for (const watcher of this.watchers) news(watcher);
  }

  private change(changes: Partial<Game>): Answer {
    const { version, elapsedMs } = this.game;
    this.game = { ...this.game, ...changes, version: version + 1, elapsedMs: elapsedMs + 1000 };
    return { game: this.game, refusal: null };
  }
}

function follow(source = new MemorySource()) {
  const followed = new FollowedGame(source.game, source);
  followed.watch();
  return { source, followed };
}

const open = (x: number): Move => ({ kind: "open", x, y: 0 });
const answers = () => vi.runAllTimersAsync();
const spoken = () => vi.mocked(announce).mock.calls.flat();

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.clearAllMocks();
});

test("a dig is pending until the source has answered it", async () => {
  const { followed } = follow();
  followed.play(open(0));
  expect(followed.picture.value).toMatchObject({ rows: DEALT.rows, pending: new Set(["0,0"]) });
  await answers();
  expect(followed.picture.value).toMatchObject({ rows: ["1..", "111"], pending: new Set() });
  expect(spoken()).toEqual(["Opened 1 cell: 1."]);
});

test("a move that changed nothing is said to have", async () => {
  const { followed } = follow();
  followed.play({ kind: "chord", x: 0, y: 1 });
  await answers();
  expect(spoken()).toEqual(["Nothing changed: this 1 has 0 flags beside it."]);
});

test("a win stops the clock and the watching, and sets the device's best", async () => {
  const { source, followed } = follow();
  followed.play(open(0));
  followed.play(open(2));
  await answers();
  expect(followed.game.value.status).toBe("WON");
  expect(followed.clock.value).toEqual({ elapsedMs: 2000, at: null });
  expect(source.watchers.size).toBe(0);
  expect(bestFor(DEALT)).toEqual({ ms: 2000, gameId: DEALT.id });
});

test("a change made elsewhere is taken, and an older copy is not", () => {
  const { source, followed } = follow();
  const newer = { ...DEALT, version: 3, rows: ["1F.", "111"] };
  source.tell((watcher) => watcher.onGame(newer));
  source.tell((watcher) => watcher.onGame({ ...DEALT, version: 2 }));
  expect(followed.game.value).toBe(newer);
});

test("the clock runs on from the source's reading", () => {
  const { source, followed } = follow();
  source.tell((watcher) => watcher.onClock({ status: "PLAYING", elapsedMs: 30_000 }));
  vi.advanceTimersByTime(500);
  expect(followed.progress.elapsedMs).toBe(30_500);
});

test("an idle warning is spoken once, and goes when the source lifts it", () => {
  const { source, followed } = follow();
  for (const remainingMs of [20_000, 10_000]) {
    source.tell((watcher) => watcher.onIdle({ warning: true, remainingMs }));
  }
  expect(spoken()).toEqual(["Still there? Make a move within 20 seconds, or the game ends."]);
  expect(followed.idleAt.value).toBe(performance.now() + 10_000);
  source.tell((watcher) => watcher.onIdle({ warning: false, remainingMs: 60_000 }));
  expect(followed.idleAt.value).toBeNull();
});

test("watching afresh replaces the watcher", () => {
  const { source, followed } = follow();
  followed.watch();
  expect(source.watchers.size).toBe(1);
});

test("a game that was given up sends no more moves", async () => {
  const { source, followed } = follow();
  await followed.giveUp();
  followed.play(open(0));
  await answers();
  expect(source.game).toMatchObject({ status: "GAVE_UP", rows: DEALT.rows });
});

test("a failure to give up is shown, and the game goes on", async () => {
  const { source, followed } = follow();
  vi.spyOn(source, "giveUp").mockRejectedValue(connectionLost());
  await followed.giveUp();
  expect(followed.problem.value).toBe(connectionLost().message);
  expect(followed.game.value.status).toBe("PLAYING");
});

test("moves left in the source's outbox are sent, and then taken out", async () => {
  const source = new MemorySource();
  const kept = new Set<KeyedMove>([{ move: open(0), key: "left" }]);
  source.outboxOf = () => ({
    read: () => [...kept],
    add: (entry) => kept.add(entry),
    remove: (entry) => kept.delete(entry),
  });
  const { followed } = follow(source);
  await answers();
  expect([followed.game.value.rows, kept.size]).toEqual([["1..", "111"], 0]);
});
