import { afterEach, expect, test, vi } from "vitest";

vi.mock("./http", () => ({ request: () => new Promise(() => {}), onAnsweredAsNobody() {} }));
vi.mock("../browser/entryState", () => ({}));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  [0, 3000],
  [1000, 2000],
  [3010, 300],
])("after %i ms spent on the page, a silent server gets %i more", async (responseStart, ms) => {
  vi.resetModules();
  const { startSession } = await import("./session");
  const { connection } = await import("./socket");
  vi.useFakeTimers();
  vi.stubGlobal("performance", { getEntriesByType: () => [{ responseStart }] });
  vi.stubGlobal("navigator", { serviceWorker: { controller: {} } });
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("BroadcastChannel", class {});
  startSession();
  vi.advanceTimersByTime(ms - 1);
  expect(connection.value).toBe("connecting");
  vi.advanceTimersByTime(1);
  expect(connection.value).toBe("offline");
});
