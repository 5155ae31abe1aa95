import { type ReadonlySignal, signal } from "@preact/signals";

const followed = new Map<string, ReadonlySignal<boolean>>();

function follow(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", (event) => {
    matches.value = event.matches;
  });
  followed.set(query, matches);
  return matches;
}

/** Whether a media query holds. It reads a signal, so a component or an effect follows it. */
export function matchesMedia(query: string): boolean {
  return (followed.get(query) ?? follow(query)).value;
}
