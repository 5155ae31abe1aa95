import type { PastGameFragment } from "../generated/api";
import { STATUS_LABELS } from "../lib/labels";

type Result = Pick<PastGameFragment, "status" | "mode" | "dealtMode" | "origin">;

/** How a game ended. Only a win that the totals count is called solved. */
export function ResultBadge({ game: { status, mode, dealtMode, origin } }: { game: Result }) {
  if (status !== "WON") return <span class="badge">{STATUS_LABELS[status]}</span>;
  if (mode !== "PRACTICE") return <span class="badge good">{STATUS_LABELS.WON}</span>;
  if (origin) return <span class="badge">Won, unverified</span>;
  return <span class="badge">{dealtMode === mode ? "Practised" : "Hinted"}</span>;
}
