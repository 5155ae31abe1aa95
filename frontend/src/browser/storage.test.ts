import { afterEach, expect, test, vi } from "vitest";
import { followOtherTabs, oneOf, storedSignal } from "./storage";

const look = () => storedSignal("look", oneOf(["day", "night"], "system"));

function device(items: Record<string, string>) {
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(items, { [key]: value }),
  });
}

afterEach(() => vi.unstubAllGlobals());

test("a choice outlives the page", () => {
  device({});
  look().value = "night";
  expect(look().value).toBe("night");
});

test("a choice made in another tab is followed, by a signal made after the start too", () => {
  const items = {};
  device(items);
  const tab = new EventTarget();
  vi.stubGlobal("addEventListener", tab.addEventListener.bind(tab));
  followOtherTabs();
  const choice = look();
  Object.assign(items, { "surefoot.look": '"night"' });
  tab.dispatchEvent(Object.assign(new Event("storage"), { key: "surefoot.look" }));
  expect(choice.value).toBe("night");
});

test.each(["{", "null", '"dusk"', "[]"])("damaged storage (%s) gives the default", (text) => {
  device({ "surefoot.look": text });
  expect(look().value).toBe("system");
});

test("with no storage at all, a choice lasts for the page", () => {
  vi.stubGlobal("localStorage", undefined);
  const choice = look();
  choice.value = "day";
  expect(choice.value).toBe("day");
});
