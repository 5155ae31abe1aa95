import { placeWords } from "../../board";
import type { ClickKind } from "../../generated/api";
import { plural } from "../../lib/format";
import type { Click } from "./useClicks";

const KINDS: Record<ClickKind, string> = {
  OPEN: "open",
  FLAG: "flag",
  UNFLAG: "unflag",
  CHORD: "chord",
};

/** Where playback stands after `count` clicks, and what the last of them did. */
export function captionAt(clicks: readonly Click[], count: number, upright: boolean): string {
  const click = clicks[count - 1];
  if (!click)
    return clicks.length
      ? `As dealt, with ${plural(clicks.length, "click")} to come`
      : "No click was made";
  const action = `${KINDS[click.kind]} at ${placeWords(click, upright)}`;
  return `Click ${count} of ${clicks.length}: ${action}${outcomeOf(click)}`;
}

function outcomeOf({ counted, changes }: Click): string {
  if (!counted) return ", wasted";
  return changes.some(({ cell }) => cell === "X") ? ", hit a mine" : "";
}
