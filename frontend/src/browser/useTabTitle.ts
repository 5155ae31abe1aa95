import { useEffect } from "preact/hooks";
import { address } from "./navigation";

/** Names the tab after what the page shows, in place of its route's title. */
export function useTabTitle(name: string | undefined): void {
  useEffect(() => {
    if (name) document.title = `${name} · Surefoot`;
  }, [name, address.value]);
}
