/** One live region for the whole page. It must exist before the first thing it says. */

import { afterTheMoveShows } from "../lib/afterTheMoveShows";

const KEPT_MESSAGES = 5;

const region = document.createElement("div");
region.className = "board-announcer";
region.setAttribute("role", "log");
region.setAttribute("aria-live", "polite");
region.setAttribute("aria-label", "Announcements");
document.body.append(region);

/** Outside an open dialog everything is inert, and silent. Returns a way to move the region back. */
export function announceFrom(dialog: HTMLElement): () => void {
  region.replaceChildren();
  dialog.append(region);
  return () => {
    region.replaceChildren();
    document.body.append(region);
  };
}

export function announce(text: string): void {
  afterTheMoveShows(() => append(text));
}

/** Each message is a new node, so the same words twice are spoken twice. */
function append(text: string): void {
  const message = document.createElement("p");
  message.textContent = text;
  region.append(message);
  if (region.childElementCount > KEPT_MESSAGES) region.firstElementChild?.remove();
}
