import { connection } from "../api/socket";

/** Time for the first board to be dealt and drawn. */
const HEAD_START_MS = 1000;

/** Safari has no idle callbacks, and a hidden tab may get none. */
function whenIdle(task: () => void): void {
  if ("requestIdleCallback" in window) requestIdleCallback(task, { timeout: HEAD_START_MS });
  else task();
}

/** Loads the code that keeps the app on the device, once the page has nothing better to do. */
export function installWhenIdle(): void {
  // Browsers offer workers only over HTTPS and on localhost.
  if (!navigator.serviceWorker) return;
  // Nobody asked for this, so its failure is worth no message.
  const install = () => import("./installing").then((code) => code.install()).catch(() => {});
  let isDue = true;
  connection.subscribe((state) => {
    if (!isDue || state !== "online") return;
    isDue = false;
    setTimeout(() => whenIdle(install), HEAD_START_MS);
  });
}
