/** One live region for the whole page, so that a screen reader hears one thing at a time. */

import { afterTheMoveShows } from "./afterTheMoveShows";
import "./announcer.css";

const KEPT_MESSAGES = 5;

let made: HTMLElement | undefined;

/** A screen reader must find the region on the page before the first thing that it says. */
export function ensureLiveRegion(): HTMLElement {
  if (made) return made;
  made = document.createElement("div");
  made.className = "announcer";
  made.setAttribute("role", "log");
  made.setAttribute("aria-live", "polite");
  made.setAttribute("aria-label", "Announcements");
  document.body.append(made);
  return made;
}

/** Outside an open dialog everything is inert, and silent. Returns a way to move the region back. */
export function announceFrom(dialog: HTMLElement): () => void {
  const region = ensureLiveRegion();
  region.replaceChildren();
  dialog.append(region);
  return () => {
    region.replaceChildren();
    document.body.append(region);
  };
}

export function announce(text: string): void {
  const region = ensureLiveRegion();
  afterTheMoveShows(() => {
    // Each message is a new node, so the same words twice are spoken twice.
    const message = document.createElement("p");
    message.textContent = text;
    region.append(message);
    if (region.childElementCount > KEPT_MESSAGES) region.firstElementChild?.remove();
  });
}
