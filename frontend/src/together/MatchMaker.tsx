import type { ListedMatchFragment } from "../generated/api";
import { Name } from "../ui/Name";

type Made = Pick<ListedMatchFragment, "isYours" | "makerName" | "makerIsGuest">;

/** A sentence on who made a match, if that is known. */
export function MatchMaker({ match: { isYours, makerName, makerIsGuest } }: { match: Made }) {
  if (isYours) return <span key="you">Made by you.</span>;
  if (!makerName) return null;
  return (
    <span>
      Made by <Name>{makerName}</Name>
      {makerIsGuest && ", a guest"}.
    </span>
  );
}
