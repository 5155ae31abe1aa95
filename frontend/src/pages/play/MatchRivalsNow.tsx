import { formatTime } from "../../lib/format";
import { isLive } from "../../lib/labels";
import type { FollowedMatch } from "../../together/matchFollowing";
import { useReplays } from "../../together/matchReplays";
import { percent, placeWords } from "../../together/matchWords";
import { Changing } from "../../ui/Changing";
import { Name } from "../../ui/Name";

type Standing = FollowedMatch["standings"][number];

function Who({ standing: { name, isGuest } }: { standing: Standing }) {
  return (
    <>
      <Name>{name}</Name>
      {isGuest && " "}
      {isGuest && <span class="badge">Guest</span>}{" "}
    </>
  );
}

/** For one who did not solve it, in two lines: who is fastest, and who leads those still playing. */
export function MatchRivalsNow({ match, own }: { match: FollowedMatch; own: Standing }) {
  const games = useReplays(match);
  const others = match.standings.filter(({ id }) => id !== own.id);
  const winner = others.find(({ rank }) => rank);
  const [leader, ...behind] = others.filter(({ status }) => status && isLive(status));
  if (!winner && !leader) {
    return (
      <p class="match-place">
        <Changing>{placeWords(own, match.standings)}</Changing>
      </p>
    );
  }
  const lead = behind.length ? `leads ${behind.length + 1} playing` : "is still playing";
  return (
    <div class="match-place match-now">
      {!(winner && leader) && <p class="match-cleared">You cleared {percent(own.progress)}.</p>}
      {winner && (
        <p key={winner.id}>
          <Who standing={winner} />
          <Changing>{`won in ${formatTime(winner.elapsedMs ?? 0)}`}</Changing>{" "}
          {games.has(winner.id) && (
            <a href={`/game/${games.get(winner.id)}`} aria-label={`Watch ${winner.name}`}>
              Watch
            </a>
          )}
        </p>
      )}
      {leader && (
        <p key={leader.id}>
          <Who standing={leader} />
          <Changing>{`${lead}, at ${percent(leader.progress)}`}</Changing>
        </p>
      )}
    </div>
  );
}
