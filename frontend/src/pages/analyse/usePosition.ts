import { useLayoutEffect, useMemo } from "preact/hooks";
import { textsLike } from "../../browser/drafts";
import { address, remembered } from "../../browser/navigation";
import { readStored, writeStored } from "../../browser/storage";
import { analyseAddress } from "../../review/analyseAddress";
import { EXAMPLE, type Position, positionIn, tidyRows } from "./position";

/** Browsers ration changes of address, so it follows only when the typing pauses. */
const ADDRESS_FOLLOWS_MS = 400;

/** The position as it was left on this visit; or else the link's; or else the last one drawn. */
export function usePosition(): [Position, (position: Position) => void] {
  const here = address.value;
  const opening = useMemo(
    () => positionIn(here.query) ?? readStored("position", textsLike(EXAMPLE)),
    [here],
  );
  const [position, remember] = remembered("position", opening);

  // A link that has been edited would otherwise go on naming the position that it brought.
  useLayoutEffect(() => {
    const rows = tidyRows(position.text);
    if (!rows || position === opening || !here.query.has("rows")) return;
    const link = analyseAddress(rows, position.mines);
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
  }, [position]);

  function change(changed: Position) {
    remember(changed);
    writeStored("position", changed);
  }
  return [position, change];
}
