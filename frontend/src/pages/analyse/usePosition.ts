import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Rows } from "../../board";
import { address, remembered } from "../../browser/navigation";
import { readStored, writeStored } from "../../browser/storage";
import { analyseAddress } from "../../review/analyseAddress";
import { type Position, positionIn, storedPosition } from "./position";

/** Browsers ration changes of address, so it follows only when the typing pauses. */
const ADDRESS_FOLLOWS_MS = 400;

/** The position as it was left on this visit; or else the link's; or else the last one drawn. */
export function usePosition(): [Position, (position: Position) => void] {
  const here = address.value;
  const opening = useMemo(
    () => positionIn(here.query) ?? readStored("position", storedPosition),
    [here],
  );
  const [position, remember] = remembered("position", opening);

  function change(changed: Position) {
    remember(changed);
    writeStored("position", changed);
  }
  return [storedPosition(position), change];
}

/** A link that has been edited would otherwise go on naming the position that it brought. */
export function useFollowingLink(rows: Rows | null, mines: string): void {
  const link = rows && address.value.query.has("rows") && analyseAddress(rows, mines);
  useLayoutEffect(() => {
    if (!link || link === location.pathname + location.search) return;
    const timer = setTimeout(
      () => history.replaceState(history.state, "", link),
      ADDRESS_FOLLOWS_MS,
    );
    const cancel = () => {
      clearTimeout(timer);
      removeEventListener("beforeunload", cancel);
    };
    // If the address changes during a reload, Chromium drops what the entry remembers.
    addEventListener("beforeunload", cancel);
    return cancel;
  }, [link]);
}
