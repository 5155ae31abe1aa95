import { plural } from "../../lib/format";
import type { FollowedMatch } from "../../together/matchFollowing";
import { useReplays } from "../../together/matchReplays";
import { PlayerName } from "../../together/PlayerName";
import { StandingsTable } from "../../together/StandingsTable";
import { Changing } from "../../ui/Changing";
import { isHeld } from "./useRaceStart";

interface Props {
  match: FollowedMatch;
}

/** Who waits in the lobby, and after the start how each is doing. */
export function Players({ match }: Props) {
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>
          <Changing>{isHeld(match) ? "In the lobby" : "Standings"}</Changing>
        </h2>
        <span class="muted">
          <Changing>{plural(match.playerCount, "player")}</Changing>
        </span>
      </div>
      {isHeld(match) ? <Waiting match={match} /> : <Standings match={match} />}
    </section>
  );
}

function Waiting({ match: { standings, myStanding } }: Props) {
  return (
    <ul class="match-waiting" aria-label="In the lobby">
      {standings.map(({ id, name, isGuest }) => (
        <li key={id}>
          <PlayerName name={name} isGuest={isGuest} isYours={id === myStanding?.id} />
        </li>
      ))}
    </ul>
  );
}

function Standings({ match }: Props) {
  const games = useReplays(match);
  return (
    <>
      <StandingsTable
        label="Standings"
        standings={match.standings}
        yours={match.myStanding?.id}
        games={games}
        undealt={match.state === "CLOSED" ? "Did not play" : undefined}
      />
      {match.isSealed && games.size === 0 && (
        <p class="muted small">
          Replays open to you once you have finished, and to everyone once the match is over.
        </p>
      )}
    </>
  );
}
