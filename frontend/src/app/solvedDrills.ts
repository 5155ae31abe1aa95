import { connection } from "../api/socket";
import { readStored } from "../browser/storage";
import { chore } from "../offline/chore";

const isAnyUnsent = () =>
  readStored("unsent-drills", (stored) => Array.isArray(stored) && stored.length > 0);

async function send(): Promise<void> {
  if (isAnyUnsent()) await (await import("../pages/guide/useProgress")).sendDrills();
}

/** Drills that were solved offline go at each reconnection, whichever page is open. */
export function sendDrillsWhenOnline(): void {
  connection.subscribe(chore("drills", send, () => connection.peek() === "online"));
}
