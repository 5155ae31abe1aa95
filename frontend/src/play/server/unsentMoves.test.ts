import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { KeyedMove } from "../following/source";
import { outboxOf } from "./unsentMoves";

const entry = (key: string): KeyedMove => ({ key, move: { kind: "open", x: 1, y: 2 } });
let items: Record<string, string>;

beforeEach(() => {
  items = {};
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(items, { [key]: value }),
  });
});
afterEach(() => vi.unstubAllGlobals());

test("two tabs add to one outbox, in order, and each answer takes out its own move", () => {
  const [first, second] = [outboxOf("game"), outboxOf("game")];
  first.add(entry("a"));
  second.add(entry("b"));
  first.add(entry("c"));
  second.remove(entry("b"));
  expect(outboxOf("game").read()).toEqual([entry("a"), entry("c")]);
});

test("one game's moves are never made in another, nor dropped by its late answers", () => {
  outboxOf("new").add(entry("a"));
  outboxOf("old").remove(entry("a"));
  expect([outboxOf("old").read(), outboxOf("new").read()]).toEqual([[], [entry("a")]]);
});

test("damaged moves are dropped and whole ones kept", () => {
  const damaged = [null, { key: 1 }, { key: "b", move: { kind: "flag", x: 0, y: 0 } }];
  const entries = [...damaged, entry("a")];
  items["surefoot.unsent-moves"] = JSON.stringify({ game: "game", entries });
  expect(outboxOf("game").read()).toEqual([entry("a")]);
});
