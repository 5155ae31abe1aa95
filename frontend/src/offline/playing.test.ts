/** Offline play from the table down, with IndexedDB and the server replaced by what is in memory. */

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Size } from "../generated/api";
import { SIZE_SHAPES } from "../lib/labels";
import type { StockBoard } from "./game";

const device = vi.hoisted(() => ({
  shelf: undefined as unknown,
  /** What each write fails with. "closed" is a page that goes before its write is committed. */
  fault: null as Error | "closed" | null,
  post: vi.fn<(file: { key: string; clicks: unknown[] }) => Promise<string>>(),
  said: [] as string[],
}));

vi.mock("idb-keyval", () => ({
  createStore: () => () => {},
  get: async () => structuredClone(device.shelf),
  async update(_key: string, change: (stored: unknown) => unknown) {
    if (device.fault === "closed") await new Promise(() => {});
    if (device.fault) throw device.fault;
    device.shelf = structuredClone(change(device.shelf));
  },
}));
vi.mock("../api/replays", () => ({
  postReplay: async (body: Blob) => device.post(JSON.parse(await body.text())),
}));
vi.mock("../browser/announce", () => ({ announce: (words: string) => device.said.push(words) }));

/** Two mines at the top left. The opening leaves only the cell between them to dig. */
function boardOf(size: Size): StockBoard {
  const { width, height } = SIZE_SHAPES[size];
  const top = ["*2*1", "1211"];
  const solution = Array.from({ length: height }, (_, y) => (top[y] ?? "").padEnd(width, "0"));
  return { solution, opening: { x: 8, y: 8 } };
}
const FLAG = { kind: "flag", x: 0, y: 0, on: true } as const;
const WIN = { kind: "open", x: 1, y: 0 } as const;

// The first test compiles all that the table imports.
vi.setConfig({ testTimeout: 60_000 });

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** A new page, which shares nothing with the last but the device's storage. */
async function openApp() {
  vi.clearAllTimers();
  vi.resetModules();
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  const app = {
    ...(await import("./dealing")),
    ...(await import("./sending")),
    ...(await import("./shelf")),
    ...(await import("./storage")),
    ...(await import("../api/operation")),
    ...(await import("../play/device/deviceBest")),
    ...(await import("../play/table/table")),
  };
  const shown = () => app.table.value ?? expect.unreachable("The table is empty.");
  async function stock(size: Size, count: number) {
    await app.changeShelf((shelf) => app.restocked(shelf, size, Array(count).fill(boardOf(size))));
  }
  async function play(move: typeof FLAG | typeof WIN) {
    shown().play(move);
    await pass();
  }
  async function winGames(count: number) {
    await stock("BEGINNER", count);
    for (let won = 0; won < count; won++) await app.playOffline().then(() => play(WIN));
    return (await app.readShelf()).waiting.map(({ id }) => id);
  }
  return { ...app, shown, stock, play, winGames };
}

function setHidden(hidden: boolean) {
  Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));
}

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(device, { shelf: undefined, fault: null, said: [] });
  device.post.mockReset();
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  vi.stubGlobal("location", new URL("http://localhost/"));
  vi.stubGlobal("history", { state: null });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a double press, or a press in a second tab, takes no second board", async () => {
  const app = await openApp();
  await app.stock("BEGINNER", 5);
  await Promise.all([app.playOffline(), app.playOffline()]);
  const other = await openApp();
  await other.playOffline();
  expect(other.shown().id).toBe(app.shown().id);
  expect((await app.readShelf()).stock.BEGINNER).toHaveLength(4);
});

test("it goes ahead of a deal that is waiting for the server", async () => {
  const app = await openApp();
  const { dealNew } = await import("../play/table/dealing");
  await app.stock("BEGINNER", 1);
  void dealNew({ size: "EXPERT", mode: "FREE", grade: "STANDARD" });
  await app.playOffline();
  expect([app.shown().isOffline, app.busy.value, app.failure.value]).toEqual([true, false, null]);
});

test("the clock stops while the app is closed or hidden, and a win sets the device's best", async () => {
  let app = await openApp();
  await app.stock("BEGINNER", 1);
  await app.playOffline();
  await pass(3000);
  app = await openApp();
  await pass(90 * 24 * 60 * 60 * 1000);
  expect(await app.resume()).toBe(true);
  await pass(500);
  setHidden(true);
  await pass(4000);
  setHidden(false);
  expect(app.shown().progress.elapsedMs).toBe(3500);
  await pass(250);
  await app.play(WIN);
  expect(app.bestFor({ size: "BEGINNER", mode: "FREE", grade: "STANDARD" })?.ms).toBe(3750);
});

test("a move is made once, although the page closed before it was written", async () => {
  let app = await openApp();
  await app.stock("BEGINNER", 1);
  await app.playOffline();
  device.fault = "closed";
  await app.play(FLAG);
  device.fault = null;
  for (const _ of ["next", "the one after"]) {
    app = await openApp();
    await app.resume();
    await pass();
    expect((await app.readShelf()).game?.clicks).toEqual([["FLAG", 0, 0, 0]]);
  }
});

test("a replaced game is sent only if it had a move", async () => {
  const app = await openApp();
  await app.stock("BEGINNER", 3);
  await app.playOffline();
  await app.dealNext(app.shown(), "BEGINNER");
  const played = app.shown().id;
  await app.play(FLAG);
  await app.dealNext(app.shown(), "BEGINNER");
  expect((await app.readShelf()).waiting.map(({ id }) => id)).toEqual([played]);
});

test("a low stock is told of, and an empty size leaves the game as it was", async () => {
  const app = await openApp();
  await app.stock("EXPERT", 5);
  await app.playOffline();
  expect(app.problem.value).toMatch("No Beginner boards are left, so this is Expert.");
  expect(String(device.said)).not.toMatch("Running low");
  await app.dealNext(app.shown(), "EXPERT");
  expect(device.said.at(-1)).toMatch("Only 3 Expert boards left");

  const shown = app.shown();
  await app.dealNext(shown, "INTERMEDIATE");
  expect(app.problem.value).toMatch("No Intermediate boards are left. Play Expert, or go online");
  await app.play(WIN);
  expect(shown.game.value.status).toBe("WON");
});

test.each([
  [new DOMException("", "QuotaExceededError"), "storage is full"],
  [new DOMException("", "SecurityError"), "Allow this site to keep data"],
])("storage that fails with %s says what to do", async (fault, words) => {
  const app = await openApp();
  await app.stock("BEGINNER", 2);
  await app.playOffline();
  device.fault = fault;
  await app.play(FLAG);
  await app.dealNext(app.shown(), "BEGINNER");
  expect(app.shown().problem.value).toMatch(words);
  expect(app.problem.value).toMatch(words);
  expect(app.shown().picture.value.rows[0]).not.toMatch("F");
});

test("a damaged shelf keeps what is whole, and a newer release's is left alone", async () => {
  const app = await openApp();
  const whole = boardOf("EXPERT");
  device.shelf = { stock: { EXPERT: [null, boardOf("BEGINNER"), whole] }, game: 7, waiting: [0] };
  expect(await app.readShelf()).toMatchObject({
    stock: { EXPERT: [whole] },
    game: null,
    waiting: [],
  });

  device.shelf = { version: 2 };
  await expect(app.stock("EXPERT", 1)).rejects.toThrow("Reload");
  expect(device.shelf).toEqual({ version: 2 });
});

test.each(["CONNECTION_LOST", "RATE_LIMITED"])("after %s, games are sent again", async (code) => {
  const app = await openApp();
  const [first, second] = await app.winGames(2);
  device.post.mockImplementation(async ({ key }) => `stored ${key}`);
  device.post.mockRejectedValueOnce(new app.ApiError(code, ""));
  await expect(app.sendWaiting()).rejects.toMatchObject({ code });
  await app.sendWaiting();
  await app.sendWaiting();
  expect(device.post.mock.calls.map(([{ key }]) => key)).toEqual([first, first, second]);
  expect(device.said.at(-1)).toBe("Your 2 offline games are saved.");
});

test("a game that is refused holds up no other, and goes only if it is at fault", async () => {
  const app = await openApp();
  const [bad, unlucky] = await app.winGames(3);
  device.post.mockRejectedValueOnce(new app.ApiError("INVALID_INPUT", "Too many clicks."));
  device.post.mockRejectedValueOnce(new app.ApiError("UNAUTHENTICATED", ""));
  device.post.mockResolvedValue("stored");
  await expect(app.sendWaiting()).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  expect(device.post).toHaveBeenCalledTimes(3);
  expect(app.refusals.value[String(bad)]).toMatch("Too many clicks.");
  expect((await app.readShelf()).waiting.map(({ id }) => id)).toEqual([unlucky]);
});
