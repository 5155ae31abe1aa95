import { batch, signal } from "@preact/signals";
import { enterEntry } from "./entryState";

export { remembered } from "./entryState";

export interface Address {
  path: string;
  query: URLSearchParams;
  hash: string;
  /** How the visitor got here, which decides what happens to focus and scroll. */
  arrival: "load" | "link" | "stay" | "pop";
  /** How far the page was scrolled when a link led away from it. */
  leftAtScroll: number | undefined;
}

/** Paths that the server answers itself. */
const OUTSIDE_THE_APP = /^\/(graphiql|export\.json|replays\/)/;

const read = (arrival: Address["arrival"]): Address => ({
  path: location.pathname,
  query: new URLSearchParams(location.search),
  hash: location.hash.slice(1),
  arrival,
  leftAtScroll: history.state?.leftAtScroll,
});

export const address = signal(read("load"));

function arrive(arrival: Address["arrival"]) {
  batch(() => {
    enterEntry();
    address.value = read(arrival);
  });
}

interface Options {
  /** Add nothing to the history. */
  replace?: boolean;
  /** Leave focus and scroll alone, as for a filter on the same page. */
  stay?: boolean;
}

export function navigate(to: string, { replace = false, stay = replace }: Options = {}): void {
  const { href, hash, pathname, search } = new URL(to, location.href);
  const alreadyThere = href === location.href;
  // A link to a place on this page keeps what the page remembers.
  const isWithin = hash && pathname === location.pathname && search === location.search;
  const state = isWithin ? { entry: history.state?.entry } : null;
  if (replace || alreadyThere) {
    history.replaceState(state, "", to);
  } else {
    history.replaceState({ ...history.state, leftAtScroll: scrollY }, "");
    history.pushState(state, "", to);
  }
  arrive(stay ? "stay" : "link");
}

function followLink(event: MouseEvent) {
  const link = (event.target as Element).closest?.("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (event.button || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  if (OUTSIDE_THE_APP.test(link.pathname)) return;
  event.preventDefault();
  navigate(link.href);
}

/** Makes plain links, Back and Forward move within the app. */
export function startNavigation(): void {
  addEventListener("click", followLink);
  addEventListener("popstate", () => arrive("pop"));
}
