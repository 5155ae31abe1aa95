import { batch, signal } from "@preact/signals";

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
const OUTSIDE_THE_APP = /^\/(graphiql|export\.json)/;

const read = (arrival: Address["arrival"]): Address => ({
  path: location.pathname,
  query: new URLSearchParams(location.search),
  hash: location.hash.slice(1),
  arrival,
  leftAtScroll: history.state?.leftAtScroll,
});

export const address = signal(read("load"));

/** What this entry of the browser's history holds besides its address. */
const kept = signal<Record<string, unknown>>(history.state ?? {});

/** Like `useState`, but Back and a reload find the value as it was left. */
export function remembered<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  function set(value: Value) {
    kept.value = { ...kept.value, [name]: value };
    history.replaceState(kept.value, "");
  }
  return [(kept.value[name] as Value | undefined) ?? initial, set];
}

function arrive(arrival: Address["arrival"]) {
  batch(() => {
    kept.value = history.state ?? {};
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
  const alreadyThere = new URL(to, location.href).href === location.href;
  if (replace || alreadyThere) {
    history.replaceState(null, "", to);
  } else {
    history.replaceState({ ...history.state, leftAtScroll: scrollY }, "");
    history.pushState(null, "", to);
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
