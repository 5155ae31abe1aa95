import { type Signal, signal } from "@preact/signals";

/** Turns whatever was stored (undefined if nothing readable was) into a value fit to use. */
export type Revive<T> = (stored: unknown) => T;

export type StoredSignal<T> = Pick<Signal<T>, "value" | "peek">;

const PREFIX = "surefoot.";

/** How each stored signal reads itself again, by its whole key. */
const rereaders = new Map<string | null, () => void>();

export function readStored<T>(key: string, revive: Revive<T>): T {
  try {
    return revive(JSON.parse(localStorage.getItem(PREFIX + key) ?? ""));
  } catch {
    return revive(undefined);
  }
}

export function writeStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full: the value lasts until the page closes.
  }
}

/** Like `writeStored`, for a key that a stored signal may hold. */
export function replaceStored(key: string, value: unknown): void {
  writeStored(key, value);
  rereaders.get(PREFIX + key)?.();
}

/** A signal that is kept on the device, and follows the changes made in other tabs. */
export function storedSignal<T>(key: string, revive: Revive<T>): StoredSignal<T> {
  const current = signal(readStored(key, revive));
  rereaders.set(PREFIX + key, () => {
    current.value = readStored(key, revive);
  });
  return {
    peek: () => current.peek(),
    get value() {
      return current.value;
    },
    set value(next) {
      if (next === current.peek()) return;
      writeStored(key, next);
      current.value = next;
    },
  };
}

/** One listener serves every stored signal, those of a page that loads later included. */
export function followOtherTabs(): void {
  addEventListener("storage", ({ key }) => rereaders.get(key)?.());
}

export function oneOf<const T>(choices: readonly T[], fallback: T): Revive<T> {
  return (stored) => choices.find((choice) => choice === stored) ?? fallback;
}
