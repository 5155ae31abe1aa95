import { expect, test } from "vitest";
import { elapsedAt, STOPPED, synced } from "./clock";

const running = synced(STOPPED, { status: "PLAYING", elapsedMs: 5000 }, 100);

test("it runs on from the server's reading", () => {
  expect(elapsedAt(running, 1100)).toBe(6000);
});

test("a slow reading does not set it back", () => {
  expect(elapsedAt(synced(running, { status: "PLAYING", elapsedMs: 5800 }, 1100), 1100)).toBe(6000);
});

test("it catches up after the device has slept", () => {
  expect(elapsedAt(synced(running, { status: "PLAYING", elapsedMs: 50_000 }, 1100), 1200)).toBe(
    50_100,
  );
});

test("it stops on the server's final time, even an earlier one", () => {
  expect(elapsedAt(synced(running, { status: "WON", elapsedMs: 5800 }, 1100), 9999)).toBe(5800);
});

test("it goes back to the server's time if it has run far ahead", () => {
  const reading = { status: "PLAYING", elapsedMs: 6000 } as const;
  expect(elapsedAt(synced(running, reading, 3_600_000), 3_600_000)).toBe(6000);
});
