import "../ui/link-list.css";
import "./matches.css";

import type { ListedMatchFragment } from "../generated/api";
import { plural } from "../lib/format";
import { isLive, STATUS_LABELS } from "../lib/labels";
import { Changing } from "../ui/Changing";
import { MatchMaker } from "./MatchMaker";
import { matchAddress } from "./matchAddress";
import { matchTitle, ordinal } from "./matchWords";

/** Where the caller stands with a match, and whether it waits for them. */
function stateOf({ state, myStanding: own }: ListedMatchFragment): [words: string, waits: boolean] {
  if (own?.rank) return [`Solved, ${ordinal(own.rank)}`, false];
  if (own?.status) return [STATUS_LABELS[own.status], isLive(own.status)];
  if (state === "CLOSED") return ["Closed", false];
  return [state === "OPEN" ? "Yet to play" : "In the lobby", true];
}

function Item({ match }: { match: ListedMatchFragment }) {
  const [words, waits] = stateOf(match);
  return (
    <li>
      <a href={matchAddress(match.id)}>
        <span>
          <b>{matchTitle(match)}</b>{" "}
          <span class="muted small">
            <Changing>{plural(match.playerCount, "player")}</Changing>. <MatchMaker match={match} />{" "}
            {match.rematchId && <span>Has a rematch.</span>}
          </span>
        </span>{" "}
        <span class={waits ? "badge good" : "badge"}>
          <Changing>{words}</Changing>
        </span>
      </a>
    </li>
  );
}

export function MatchList({ matches }: { matches: readonly ListedMatchFragment[] }) {
  if (matches.length === 0) return null;
  return (
    <ul class="link-list match-list" aria-label="Matches">
      {matches.map((match) => (
        <Item key={match.id} match={match} />
      ))}
    </ul>
  );
}
