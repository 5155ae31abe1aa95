/** The shelf in IndexedDB, whose transactions run one at a time across all tabs. */

import { signal } from "@preact/signals";
import { createStore, get, type UseStore, update } from "idb-keyval";
import { ApiError } from "../api/operation";
import { reviveShelf, type Shelf } from "./shelf";

const KEY = "shelf";
const FULL =
  "This device's storage is full, so Surefoot cannot keep an offline game. Free some space and try again.";
const BLOCKED =
  "This browser does not let Surefoot store boards, which offline play needs. Allow this site to keep data, then open it once online.";

/** As this tab last saw it; null until it has been read. */
export const shelf = signal<Shelf | null>(null);

let store: UseStore | undefined;
let otherTabs: BroadcastChannel | undefined;

async function withStore(task: (store: UseStore) => Promise<Shelf>): Promise<Shelf> {
  try {
    store ??= createStore("surefoot", "offline");
    shelf.value = await task(store);
    return shelf.value;
  } catch (error) {
    if (error instanceof ApiError) throw error;
    // A connection that the browser has closed stays closed, so the next try opens another.
    store = undefined;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new ApiError("STORAGE", isFull ? FULL : BLOCKED);
  }
}

export const readShelf = (): Promise<Shelf> =>
  withStore(async (store) => reviveShelf(await get(KEY, store)));

/** Reads, changes and writes in one transaction. Resolves once that has been committed. */
export function changeShelf(change: (shelf: Shelf) => Shelf): Promise<Shelf> {
  return withStore(async (store) => {
    let changed!: Shelf;
    const replace = (stored: unknown) => {
      changed = change(reviveShelf(stored));
      return changed;
    };
    await update(KEY, replace, store);
    otherTabs?.postMessage("changed");
    return changed;
  });
}

/** For a read that nobody asked for. Its failure is told when the player next needs the shelf. */
export const refreshShelf = (): void => void readShelf().catch(() => {});

export function followShelf(): void {
  otherTabs = new BroadcastChannel("surefoot.shelf");
  otherTabs.onmessage = refreshShelf;
  refreshShelf();
}
