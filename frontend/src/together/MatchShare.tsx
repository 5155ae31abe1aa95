import { matchShareLine } from "../daily/shareLine";
import { ShareButton } from "../ui/ShareButton";
import { matchAddress } from "./matchAddress";
import type { FollowedMatch } from "./matchFollowing";
import { hasEnded } from "./matchWords";

interface Props {
  match: FollowedMatch;
  label?: string;
  isPrimary?: boolean;
}

/** Shares a match's link: with the player's own result, once they have one. */
export function MatchShare({ match, label = "Send the link", isPrimary }: Props) {
  const own = match.myStanding;
  const button = { label, class: isPrimary ? "button primary" : "button" };
  if (!own?.status || !hasEnded(own) || own.status === "CUT_SHORT" || match.state === "CLOSED") {
    return <ShareButton {...button} url={location.origin + matchAddress(match.id)} />;
  }
  const result = { ...own, status: own.status, elapsedMs: own.elapsedMs ?? 0 };
  return <ShareButton {...button} text={matchShareLine(match, result, location.origin)} />;
}
