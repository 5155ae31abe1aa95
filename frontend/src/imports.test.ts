/** Only the two entry points may start anything. Every other module is safe to import anywhere. */

// Libraries are loaded before the browser is faked, since what they do on import is not ours.
import "graphql";
import "graphql-ws/client";
import "preact/hooks";
import "uplot";

import { Signal } from "@preact/signals";
import { afterAll, beforeAll, expect, test, vi } from "vitest";

const modules = import.meta.glob([
  "./**/*.{ts,tsx}",
  "!./**/*.test.ts",
  "!./app/main.tsx",
  "!./graphiql/main.ts",
]);

/** Node has no other part of a browser, so a module that uses one fails to import. */
const FORBIDDEN_GLOBALS = [
  ...["window", "document", "navigator", "addEventListener", "matchMedia"],
  ...["setTimeout", "setInterval", "queueMicrotask", "requestAnimationFrame"],
  ...["fetch", "WebSocket", "BroadcastChannel"],
];

const { started, tripwire } = vi.hoisted(() => {
  const started: string[] = [];
  /** Notes every call and write under `name`. It does not throw, which a module might catch. */
  function tripwire(name: string): () => unknown {
    function trip() {
      started.push(`${name} ${new Error().stack?.split("\n")[3]?.trim()}`);
      return tripwire(name);
    }
    return new Proxy(Object, {
      get: (target, key) =>
        key === "prototype" ? target.prototype : tripwire(`${name}.${String(key)}`),
      set: () => Boolean(trip()),
      apply: () => trip(),
      construct: () => trip(),
    });
  }
  return { started, tripwire };
});

vi.mock("@preact/signals", async (original) => ({
  ...(await original<object>()),
  effect: tripwire("effect"),
}));

beforeAll(() => {
  for (const name of FORBIDDEN_GLOBALS) vi.stubGlobal(name, tripwire(name));
  Object.assign(Signal.prototype, { subscribe: tripwire("subscribe") });
  // A module may read the address and the storage, to give a signal its first value.
  vi.stubGlobal("location", new URL("http://localhost/"));
  vi.stubGlobal("history", { state: null });
  for (const name of ["localStorage", "sessionStorage"]) {
    const writes = { setItem: tripwire(name), removeItem: tripwire(name), clear: tripwire(name) };
    vi.stubGlobal(name, { getItem: () => null, ...writes });
  }
});

afterAll(() => vi.unstubAllGlobals());

test("importing a module starts nothing", { timeout: 60_000 }, async () => {
  expect(Object.keys(modules)).toContain("./play/table/table.ts");
  for (const load of Object.values(modules)) await load();
  expect(started).toEqual([]);
});
