import { expect, test } from "vitest";
import { ApiError, connectionLost } from "./operation";
import { isWorthRetrying, waitAfter } from "./retrying";

const refused = (code: string) => ({ game: { replay: { analysis: { refusal: { code } } } } });

test("a lost request and a busy solver are tried again", () => {
  expect(isWorthRetrying(connectionLost())).toBe(true);
  expect(isWorthRetrying(refused("RATE_LIMITED"))).toBe(true);
});

test("an answer stands, and so does a refusal that would only be repeated", () => {
  expect(isWorthRetrying({ me: { name: "UNAVAILABLE", refusal: null } })).toBe(false);
  expect(isWorthRetrying(refused("TOO_HARD"))).toBe(false);
  expect(isWorthRetrying(new ApiError("LIMIT_EXCEEDED", ""))).toBe(false);
});

test("the wait grows, but a long outage is still noticed to be over", () => {
  expect(waitAfter(0)).toBeLessThan(2000);
  expect(waitAfter(3)).toBeGreaterThan(4000);
  expect(waitAfter(5000)).toBeLessThan(13_000);
});
