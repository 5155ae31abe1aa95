import { useResource } from "../../api/hooks";
import { request } from "../../api/http";
import { useRollover } from "../../api/useRollover";
import { rankingAddress } from "../../daily/rankingAddress";
import {
  type RecordedGameFragment,
  RecordingDocument,
  type RecordingQuery,
} from "../../generated/api";
import { formatDay, formatTime, plural } from "../../lib/format";
import { boardLabel, MODE_LABELS, withGrade } from "../../lib/labels";
import { ORIGIN_LABELS } from "../../review/origins";
import { ResultBadge } from "../../review/ResultBadge";
import { matchAddress } from "../../together/matchAddress";
import { Async } from "../../ui/Async";
import { Page, type PageProps } from "../../ui/Page";
import { NoReplay } from "./NoReplay";
import { Replay } from "./Replay";
import { Who } from "./Who";
import "./replay.css";

export default function ReplayPage({ params }: PageProps) {
  const id = params.id ?? "";
  // Until a game is public, its ending or midnight may change what there is to see.
  const recording = useResource<RecordingQuery>(
    id,
    (report) => report.from(request(RecordingDocument, { id })),
    ({ game }) => game?.isPublic === true,
  );
  useRollover(recording);
  const game = recording.data?.game;
  return (
    <Page title="Replay" lead={game?.replay && <Caption game={game} />}>
      <Async of={recording}>
        {() =>
          game?.replay ? (
            <Replay
              key={game.id}
              game={game}
              recording={game.replay}
              myAttemptId={game.myAttempt?.id}
            />
          ) : (
            <NoReplay game={game} />
          )
        }
      </Async>
    </Page>
  );
}

function Caption({ game }: { game: RecordedGameFragment }) {
  const mines = game.size ? "" : `, ${plural(game.mines, "mine")}`;
  const rivals = game.match
    ? matchAddress(game.match.id)
    : game.size && game.boardDay && rankingAddress(game.size, game.boardDay);
  const isPractice = game.mode === "PRACTICE" && game.boardDay;
  const mode = isPractice ? "Practice on a daily" : MODE_LABELS[game.mode];
  const kind = game.origin ? `${ORIGIN_LABELS[game.origin]}, and in no record` : mode;
  // A file may hold anyone's game, and only the day of its import is known.
  const isFile = game.origin === "FILE";
  return (
    <>
      <ResultBadge game={game} /> Played for {formatTime(game.elapsedMs)} and{" "}
      {plural(game.moves, "move")}
      {isFile ? ". Imported" : ","} by <Who game={game} />.
      <span class="replay-facts small">
        {withGrade(boardLabel(game), game.grade) + mines} · {kind} · {isFile && "Imported on "}
        {formatDay(game.boardDay ?? game.dealtAt)}
        {game.dealtAgain && " · Second deal"}
        {rivals && (
          <>
            {" · "}
            <a href={rivals}>{game.match ? "See the match" : "See the ranking"}</a>
          </>
        )}
      </span>
    </>
  );
}
