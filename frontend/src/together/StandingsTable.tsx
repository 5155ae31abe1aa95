import "./standings.css";

import { Rank } from "../daily/marks";
import type { Status } from "../generated/api";
import { formatTime } from "../lib/format";
import { isLive, STATUS_LABELS } from "../lib/labels";
import { Changing } from "../ui/Changing";
import { Name } from "../ui/Name";
import { TableHead } from "../ui/TableHead";
import { PlayerName } from "./PlayerName";

export interface StandingRow {
  id: string;
  name: string;
  isGuest?: boolean;
  status: Status | null;
  rank: number | null;
  progress: number;
  elapsedMs: number | null;
  dealtAgain: boolean;
  tooFast: boolean;
}

interface Props {
  label: string;
  standings: readonly StandingRow[];
  /** The id of the caller's own standing. */
  yours?: string | null;
  /** The games that the caller may watch, by the id of their standing. */
  games?: ReadonlyMap<string, string>;
  /** What is said of someone who has not dealt. */
  undealt?: string;
}

function Outcome({ standing, undealt }: { standing: StandingRow; undealt: string }) {
  const { status, progress, elapsedMs } = standing;
  if (!status) return <span class="muted">{undealt}</span>;
  if (status === "WON") return <Changing>{formatTime(elapsedMs ?? 0)}</Changing>;
  // Rounded down, so that only a win is ever the whole board.
  const percent = Math.floor(progress * 100);
  return (
    <span class="standing-progress" data-live={isLive(status)}>
      <span>
        <Changing>{isLive(status) ? "Playing" : STATUS_LABELS[status]}</Changing>
        <span class="standing-share">
          <Changing>{`, ${percent}%`}</Changing>
        </span>
      </span>
      <span class="standing-bar" style={{ "--share": `${percent}%` }} />
    </span>
  );
}

/** How each player is doing on one board, in the order given. */
export function StandingsTable({ label, standings, yours, games, undealt = "Yet to play" }: Props) {
  return (
    <table class="table standings" aria-label={label}>
      <TableHead start={["Rank", "Player"]} end={games?.size ? ["Result", "Replay"] : ["Result"]} />
      <tbody>
        {standings.map((standing) => (
          <tr key={standing.id} class={standing.id === yours ? "yours" : undefined}>
            <td>{standing.rank && <Rank rank={standing.rank} />}</td>
            <th scope="row">
              <PlayerName {...standing} isYours={standing.id === yours} />{" "}
              {standing.dealtAgain && <span class="badge warn">Second deal</span>}{" "}
              {standing.tooFast && <span class="badge warn">Very fast</span>}
            </th>
            <td class="end">
              <Outcome standing={standing} undealt={undealt} />
            </td>
            {games?.size ? (
              <td class="end">
                {games.has(standing.id) && standing.status && !isLive(standing.status) && (
                  <a href={`/game/${games.get(standing.id)}`}>
                    Watch
                    <span class="visually-hidden">
                      {" "}
                      <Name>{standing.name}</Name>
                    </span>
                  </a>
                )}
              </td>
            ) : null}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
