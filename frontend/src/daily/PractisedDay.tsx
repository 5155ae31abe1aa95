import { useQuery } from "../api/hooks";
import { BoardDayDocument, type Size } from "../generated/api";
import { formatDay } from "../lib/format";
import { rankingAddress } from "./rankingAddress";

/** After practice on a daily's board, the way back to those who played it. */
export function PractisedDay({ gameId, size }: { gameId: string; size: Size }) {
  const day = useQuery(BoardDayDocument, { id: gameId }).data?.game?.boardDay;
  if (!day) return null;
  return (
    <p class="small">
      <a href={rankingAddress(size, day)}>See the winners of {formatDay(day)}</a>
    </p>
  );
}
