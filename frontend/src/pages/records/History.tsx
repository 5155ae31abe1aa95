import { useResource } from "../../api/hooks";
import { request } from "../../api/http";
import { remembered } from "../../browser/navigation";
import { HistoryDocument, type PastGameFragment, type Size } from "../../generated/api";
import { formatDay, formatTime } from "../../lib/format";
import { boardLabel, MODE_LABELS, SIZE_LABELS, SIZES } from "../../lib/labels";
import { ResultBadge } from "../../review/ResultBadge";
import { Async, Empty } from "../../ui/Async";
import { Pager, pagingOf } from "../../ui/Pager";
import { type HistoryPage, historyPage } from "./historyPage";

function Row({ game }: { game: PastGameFragment }) {
  const board = boardLabel(game);
  const hinted = game.mode === game.dealtMode ? "" : " with a hint";
  return (
    <tr>
      <th scope="row">
        {game.status === "CUT_SHORT" ? board : <a href={`/game/${game.id}`}>{board}</a>}{" "}
        <span class="history-detail muted small">
          {MODE_LABELS[game.dealtMode]}
          {hinted}, {formatDay(game.dealtAt, { dateStyle: "medium" })}
        </span>
      </th>
      <td>
        <ResultBadge game={game} />
      </td>
      <td class="end">{formatTime(game.elapsedMs)}</td>
      <td class="end muted history-moves">{game.moves}</td>
    </tr>
  );
}

function Games({ games }: { games: PastGameFragment[] }) {
  if (!games.length) return <Empty>No games to show.</Empty>;
  return (
    <table class="table history">
      <thead>
        <tr>
          <th scope="col">Game</th>
          <th scope="col">Result</th>
          <th scope="col" class="end">
            Time
          </th>
          <th scope="col" class="end history-moves">
            Moves
          </th>
        </tr>
      </thead>
      <tbody>
        {games.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </tbody>
    </table>
  );
}

export function History() {
  const [size, setSize] = remembered<Size | null>("size", null);
  const [wonOnly, setWonOnly] = remembered("wonOnly", false);
  const paging = pagingOf(`${size} ${wonOnly}`);
  const wanted = { size, wonOnly, after: paging.after };
  const read = async (after: string | null) =>
    (await request(HistoryDocument, { ...wanted, after })).me?.games;
  const history = useResource<HistoryPage>(JSON.stringify(wanted), (report) =>
    report.from(historyPage(read, wanted)),
  );
  return (
    <section class="card stack" aria-label="History">
      <div class="row spread">
        <h2>History</h2>
        <div class="row">
          <label class="check">
            <input type="checkbox" checked={wonOnly} onChange={() => setWonOnly(!wonOnly)} />
            Wins only
          </label>
          <select
            class="input"
            aria-label="Size"
            value={size ?? ""}
            onChange={({ currentTarget }) =>
              setSize(SIZES.find((each) => each === currentTarget.value) ?? null)
            }
          >
            <option value="">All sizes</option>
            {SIZES.map((each) => (
              <option key={each} value={each}>
                {SIZE_LABELS[each]}
              </option>
            ))}
          </select>
        </div>
      </div>
      <Async of={history}>{({ entries }) => <Games games={entries} />}</Async>
      <Pager paging={paging} nextCursor={history.data?.nextCursor} />
    </section>
  );
}
