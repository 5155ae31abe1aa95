import type { PastGameFragment } from "../../generated/api";
import { formatDay, formatTime } from "../../lib/format";
import { boardLabel, MODE_LABELS, withGrade } from "../../lib/labels";
import { ORIGIN_LABELS } from "../../review/origins";
import { ResultBadge } from "../../review/ResultBadge";
import { matchAddress } from "../../together/matchAddress";
import { TableHead } from "../../ui/TableHead";
import { howItWent } from "./howItWent";
import { figureOf, MEASURES } from "./measures";

const WIDE_HEADINGS = [MEASURES.speed.label, MEASURES.efficiency.label, "Moves"].map((label) => ({
  label,
  class: "history-wide",
}));

function Row({ game }: { game: PastGameFragment }) {
  const board = withGrade(boardLabel(game), game.grade);
  const isMatchPractice = game.match && game.dealtMode !== "MATCH";
  const kind = game.origin ? ORIGIN_LABELS[game.origin] : MODE_LABELS[game.dealtMode];
  const mode = kind + (isMatchPractice ? " on a match's board" : "");
  const hinted = game.mode === game.dealtMode ? "" : " with a hint";
  const [speed, efficiency] = [figureOf(game, MEASURES.speed), figureOf(game, MEASURES.efficiency)];
  return (
    <tr>
      <th scope="row">
        {game.status === "CUT_SHORT" ? board : <a href={`/game/${game.id}`}>{board}</a>}{" "}
        <span class="history-detail muted small">
          {game.match ? <a href={matchAddress(game.match.id)}>{mode}</a> : mode}
          {hinted}, {formatDay(game.dealtAt, { dateStyle: "medium" })}
        </span>
      </th>
      <td>
        <ResultBadge game={game} /> <span class="history-detail small">{howItWent(game)}</span>
      </td>
      <td class="end">
        {formatTime(game.elapsedMs)}
        {game.bbbvPerSecond !== null && <span class="history-narrow muted"> {speed} 3BV/s</span>}
        {game.efficiency !== null && (
          <span class="history-narrow muted">
            {" "}
            {efficiency} <abbr title="efficiency">eff.</abbr>
          </span>
        )}
      </td>
      <td class="end history-wide">{speed}</td>
      <td class="end history-wide">{efficiency}</td>
      <td class="end history-wide muted">{game.moves}</td>
    </tr>
  );
}

export function HistoryTable({ games }: { games: PastGameFragment[] }) {
  return (
    <table class="table history">
      <TableHead start={["Game", "Result"]} end={["Time", ...WIDE_HEADINGS]} />
      <tbody>
        {games.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </tbody>
    </table>
  );
}
