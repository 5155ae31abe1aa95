/** When the play page fetches the code of offline play, if the idle page has not yet. */

import { useEffect, useState } from "preact/hooks";
import { checkSocket, connection } from "../../api/socket";
import { tryToFetch } from "../../loading/fetchCode";
import { offlinePlay } from "../../play/table/offlinePlay";
import { busy } from "../../play/table/table";

/** A server that never answers looks like a slow one. */
const PATIENCE_MS = 2500;

/** A browser without service workers cannot keep the app, so it has no offline play. */
async function fetchOfflinePlay(): Promise<void> {
  if (!navigator.serviceWorker) return;
  // If it was never cached, there is nothing to offer.
  const code = await tryToFetch(() => import("../../offline/keeping"));
  code?.keepOffline();
}

export async function resumeOffline(): Promise<boolean> {
  await fetchOfflinePlay();
  return offlinePlay.peek()?.resume() ?? false;
}

/** Whether the server is out of reach, or has kept the table waiting for too long. */
export function useIsCutOff(): boolean {
  const [isOverdue, setOverdue] = useState(false);
  const isCutOff = isOverdue || connection.value === "offline";
  useEffect(() => {
    setOverdue(false);
    if (!busy.value) return;
    const timer = setTimeout(() => {
      checkSocket();
      setOverdue(true);
    }, PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [busy.value]);
  useEffect(() => void (isCutOff && fetchOfflinePlay()), [isCutOff]);
  return isCutOff;
}
