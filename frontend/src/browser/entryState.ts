/**
 * What an entry of the browser's history holds besides its address. Browsers ration writes to the
 * history itself, and a dragged slider would spend them, so the entry holds only a key to it.
 */

import { signal } from "@preact/signals";
import { newKey } from "../lib/newKey";

const storageKey = () => `surefoot.entry.${history.state?.entry}`;

function read(): Record<string, unknown> {
  try {
    return { ...history.state, ...JSON.parse(sessionStorage.getItem(storageKey()) ?? "{}") };
  } catch {
    return { ...history.state };
  }
}

function write(values: Record<string, unknown>) {
  if (!history.state?.entry) history.replaceState({ ...history.state, entry: newKey() }, "");
  try {
    sessionStorage.setItem(storageKey(), JSON.stringify(values));
  } catch {
    history.replaceState({ ...history.state, ...values }, "");
  }
}

const kept = signal(read());

export function enterEntry(): void {
  kept.value = read();
}

/** Forgets what every entry of this tab holds. */
export function forgetEntries(): void {
  try {
    sessionStorage.clear();
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

/** Like `useState`, but Back and a reload find the value as it was left. */
export function remembered<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  function set(value: Value) {
    kept.value = { ...kept.peek(), [name]: value };
    write(kept.peek());
  }
  return [(kept.value[name] as Value | undefined) ?? initial, set];
}
