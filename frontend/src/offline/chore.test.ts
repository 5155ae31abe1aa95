import { afterEach, expect, test, vi } from "vitest";
import { TooSoon } from "../api/tooSoon";
import { chore } from "./chore";

afterEach(() => vi.useRealTimers());

test("being asked again during a failing run does not cut short the wait", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("navigator", {});
  const task = vi.fn(async () => {});
  task.mockRejectedValueOnce(new TooSoon("RATE_LIMITED", "", 9000));
  const ask = chore("send", task, () => true);
  ask();
  ask();
  await vi.advanceTimersByTimeAsync(8999);
  expect(task).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(task).toHaveBeenCalledTimes(2);
});
