import { useState } from "preact/hooks";
import { Changing } from "../../ui/Changing";

const FEW = 10;

/** Keeps a long list to its first few and the caller's own item, until all are asked for. */
export function useShortening() {
  const [isWhole, setWhole] = useState(false);
  return {
    shorten: <Item,>(items: readonly Item[], isOwn: (item: Item) => boolean) =>
      items.filter((item, place) => isWhole || place < FEW || isOwn(item)),
    /** The button that asks, if any of the lists is long. */
    toggle: (...lists: (readonly unknown[])[]) =>
      lists.some((list) => list.length > FEW) && (
        <button type="button" class="button small show-all" onClick={() => setWhole(!isWhole)}>
          <Changing>{isWhole ? "Show fewer" : `Show all ${lists.flat().length}`}</Changing>
        </button>
      ),
  };
}
