import { useEffect, useState } from "preact/hooks";
import { me } from "../api/session";
import { connection } from "../api/socket";
import { tryToFetch } from "../loading/fetchCode";
import { matchNotice } from "../pages/play/Notices";
import { lastMatch, matchInView } from "../play/device/lastMatch";
import { isPlaying, table } from "../play/table/table";

type Code = typeof import("../together/MatchCall");

/** Listens to the match that the player has wandered from. One in no match loads none of that. */
export function LastMatch() {
  const [code, setCode] = useState<Code>();
  const last = lastMatch.value;
  const isInMatch = isPlaying.value && table.value?.game.peek().mode === "MATCH";
  const isAway = !!last && !!me.value && last.id !== matchInView.value && !isInMatch;
  const isWanted = isAway && !code && connection.value === "online";
  useEffect(() => {
    // Nobody asked for this, so its failure is worth neither a message nor a reload.
    if (isWanted) void tryToFetch(() => import("../together/MatchCall")).then(setCode);
  }, [isWanted]);
  return isAway && code ? <code.MatchCall key={last.id} last={last} notice={matchNotice} /> : null;
}
