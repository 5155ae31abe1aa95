import { request } from "../api/http";
import { OfflineBoardsDocument } from "../generated/api";
import { SIZES } from "../lib/labels";
import { knownTimeouts } from "../play/device/knownTimeouts";
import { lastSize } from "../play/device/preferences";
import { FULL_STOCK, restocked } from "./shelf";
import { changeShelf, readShelf } from "./storage";

/** Tops up each size, the player's own first. It needs no session, and asks nothing when full. */
export async function refill(): Promise<void> {
  for (const size of new Set([lastSize.peek(), ...SIZES])) {
    const count = FULL_STOCK - (await readShelf()).stock[size].length;
    if (count <= 0) continue;
    const { offlineBoards, timeouts } = await request(OfflineBoardsDocument, { size, count });
    knownTimeouts.value = timeouts;
    await changeShelf((shelf) => restocked(shelf, size, offlineBoards));
  }
}
