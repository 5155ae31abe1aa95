import type { FollowedMatch } from "../../together/matchFollowing";
import { useReplays } from "../../together/matchReplays";
import { StandingsTable } from "../../together/StandingsTable";

const MOST_ROWS = 3;

/** The top of the standings, with the player's own row however far down it is. */
export function MatchLeaders({ match }: { match: FollowedMatch }) {
  const yours = match.myStanding?.id;
  const leaders = match.standings.filter(({ id }) => id !== yours).slice(0, MOST_ROWS - 1);
  const rows = match.standings.filter((each) => each.id === yours || leaders.includes(each));
  return (
    <StandingsTable label="Leaders" standings={rows} yours={yours} games={useReplays(match)} />
  );
}
