/** Registers the service worker, and has it follow the server from release to release. */

import { whenBackOnline } from "../api/socket";
import { keepOffline } from "../offline/keeping";
import { renewWhenSafe } from "./renewing";
import { sendDrillsWhenOnline } from "./solvedDrills";

const CHECK_EVERY_MS = 60 * 60 * 1000;
/** A download that failed, as one may in the middle of an upgrade, is tried again after this. */
const RETRY_MS = 60_000;

export async function install(): Promise<void> {
  keepOffline();
  sendDrillsWhenOnline();
  const workers = navigator.serviceWorker;
  const script = document.querySelector("script[type=module]")?.getAttribute("src");
  let isOutdated = false;
  let next: ReturnType<typeof setTimeout> | undefined;

  function checkIn(ms: number) {
    clearTimeout(next);
    next = setTimeout(check, ms);
  }

  async function check() {
    checkIn(CHECK_EVERY_MS);
    try {
      // Registering again mends a worker that the browser dropped, or that never installed.
      const registration = await workers.register("/sw.js");
      if (!registration.installing) await registration.update();
      const coming = registration.installing ?? registration.waiting;
      // A tab may be newer than its worker, so only the server's own release is asked.
      if (!coming) return askWorker();
      coming.onstatechange = () => coming.state === "redundant" && checkIn(RETRY_MS);
    } catch {
      checkIn(RETRY_MS);
    }
  }

  const askWorker = () => workers.ready.then(({ active }) => active?.postMessage(script));

  workers.oncontrollerchange = askWorker;
  workers.onmessage = ({ data }) => {
    isOutdated = !data.isCurrent;
  };
  renewWhenSafe(() => isOutdated);
  // A new release restarts the server, which every open tab notices by its socket.
  whenBackOnline(check);
  await check();
}
