import { type Signal, signal } from "@preact/signals";

/** Turns whatever was stored (undefined if nothing readable was) into a value fit to use. */
export type Revive<T> = (stored: unknown) => T;

const PREFIX = "surefoot.";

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

/** A signal that is kept on the device and follows changes made in other tabs. */
export function storedSignal<T>(key: string, revive: Revive<T>): Signal<T> {
  let saved = readStored(key, revive);
  const stored = signal(saved);
  stored.subscribe((value) => {
    if (value === saved) return;
    saved = value;
    writeStored(key, value);
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key !== PREFIX + key) return;
    saved = readStored(key, revive);
    stored.value = saved;
  });
  return stored;
}

export function oneOf<const T>(choices: readonly T[], fallback: T): Revive<T> {
  return (stored) => choices.find((choice) => choice === stored) ?? fallback;
}
