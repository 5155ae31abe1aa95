import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { connectionLost } from "../../api/operation";
import { MoveQueue } from "./queue";
import type { Answer } from "./source";

const ACCEPTED: Answer = { game: null, refusal: null };
const refused = (code: string, retryAfterMs?: number): Answer => ({
  game: null,
  refusal: { code, message: code, retryAfterMs },
});

/** A queue, and the sends that it has made, each waiting to be settled by the test. */
function setUp() {
  const sends: {
    x: number;
    key: string;
    resolve(answer: Answer): void;
    reject(error: Error): void;
  }[] = [];
  const answers: Answer[] = [];
  const queue = new MoveQueue(
    ({ x }, key) => new Promise((resolve, reject) => sends.push({ x, key, resolve, reject })),
    (answer) => answers.push(answer),
    undefined,
    true,
  );
  const open = (...columns: number[]) => {
    for (const x of columns) queue.add({ kind: "open", x, y: 0 });
  };
  const flag = (x: number) => queue.add({ kind: "flag", x, y: 0, on: true });
  return { queue, sends, answers, open, flag, sent: () => sends.map(({ x }) => x) };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("moves are sent at once, each with its own key", () => {
  const { sends, open, sent } = setUp();
  open(1, 2, 2);
  expect(sent()).toEqual([1, 2, 2]);
  expect(new Set(sends.map(({ key }) => key)).size).toBe(3);
});

test("a flag is sent once it has been drawn, or ahead of the next dig", async () => {
  const { open, flag, sent } = setUp();
  flag(1);
  expect(sent()).toEqual([]);
  await vi.advanceTimersByTimeAsync(50);
  expect(sent()).toEqual([1]);
  flag(2);
  open(3);
  expect(sent()).toEqual([1, 2, 3]);
  await vi.runAllTimersAsync();
  expect(sent()).toEqual([1, 2, 3]);
});

test("a held flag does not overtake a move that fails meanwhile, or outlast its queue", async () => {
  const { queue, sends, open, flag, sent } = setUp();
  open(1);
  flag(2);
  sends[0]?.reject(connectionLost());
  await vi.runAllTimersAsync();
  expect(sent()).toEqual([1, 1, 2]);
  flag(3);
  queue.clear();
  await vi.runAllTimersAsync();
  expect(sent()).toEqual([1, 1, 2]);
});

test("a lost connection resends only the unanswered moves, in order, with their keys", async () => {
  const { sends, open, sent } = setUp();
  open(1, 2, 3);
  sends[0]?.resolve(ACCEPTED);
  for (const send of sends.slice(1)) send.reject(connectionLost());
  await vi.runAllTimersAsync();
  expect(sent()).toEqual([1, 2, 3, 2, 3]);
  expect(sends.slice(3).map(({ key }) => key)).toEqual(sends.slice(1, 3).map(({ key }) => key));
});

test.each(["UNAVAILABLE", "RATE_LIMITED"])(
  "no new move overtakes one refused as %s",
  async (code) => {
    const { sends, answers, open, sent } = setUp();
    open(1, 2);
    sends[0]?.resolve(refused(code, 2000));
    await vi.advanceTimersByTimeAsync(1999);
    open(3);
    expect(sent()).toEqual([1, 2]);
    await vi.advanceTimersByTimeAsync(1);
    expect(sent()).toEqual([1, 2, 1, 2, 3]);
    expect(answers).toEqual([]);
  },
);

test("any other refusal is an answer, and is not sent again", async () => {
  const { queue, sends, answers, open, sent } = setUp();
  open(1);
  sends[0]?.resolve(refused("GAME_OVER"));
  await vi.runAllTimersAsync();
  expect([sent(), answers, queue.unanswered.value]).toEqual([[1], [refused("GAME_OVER")], []]);
});

test("a cleared queue neither resends nor reports", async () => {
  const { queue, sends, answers, open, sent } = setUp();
  open(1, 2);
  queue.clear();
  sends[0]?.resolve(ACCEPTED);
  sends[1]?.reject(connectionLost());
  await vi.runAllTimersAsync();
  expect([sent(), answers]).toEqual([[1, 2], []]);
});
