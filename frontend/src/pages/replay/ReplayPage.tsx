import type { ComponentChildren } from "preact";
import { useResource } from "../../api/hooks";
import { request } from "../../api/http";
import { useRollover } from "../../api/useRollover";
import {
  type RecordedGameFragment,
  RecordingDocument,
  type RecordingQuery,
} from "../../generated/api";
import { formatDay, formatTime, plural } from "../../lib/format";
import { boardLabel, isLive, MODE_LABELS, withGrade } from "../../lib/labels";
import { ResultBadge } from "../../review/ResultBadge";
import { Async, Empty } from "../../ui/Async";
import { Name } from "../../ui/Name";
import { Page, type PageProps } from "../../ui/Page";
import { Replay } from "./Replay";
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
            <Replay key={game.id} game={game} recording={game.replay} />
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
  const facts = [
    withGrade(boardLabel(game), game.grade) + mines,
    MODE_LABELS[game.mode],
    formatDay(game.dealtAt),
  ];
  return (
    <>
      <ResultBadge game={game} /> Played for {formatTime(game.elapsedMs)} and{" "}
      {plural(game.moves, "move")}, by{" "}
      {game.isYours ? "you" : game.playerName ? <Name>{game.playerName}</Name> : "a guest"}.
      <span class="replay-facts small">{facts.join(" · ")}</span>
    </>
  );
}

function NoReplay({ game }: { game?: RecordedGameFragment | null }) {
  if (!game) {
    return (
      <Reason title="There is no game to see here">
        The link may be incomplete, or the game may still be private. Only its player can see a game
        while it is being played, or a daily until that day is over and everyone has finished.
      </Reason>
    );
  }
  if (isLive(game.status)) {
    return (
      <Reason title="You are still playing this game" link="Back to the game">
        Its replay will be here as soon as it ends.
      </Reason>
    );
  }
  if (game.status === "CUT_SHORT") {
    return (
      <Reason title="This game was cut short on our side">
        The server went away while it was being played. It counts in no record, and its mines stay
        hidden, so it has no replay.
      </Reason>
    );
  }
  return (
    <Reason title="This game never began">
      It ended before the first cell was opened, so there is nothing to replay.
    </Reason>
  );
}

interface ReasonProps {
  title: string;
  link?: string;
  children: ComponentChildren;
}

function Reason({ title, link = "Play a game", children }: ReasonProps) {
  return (
    <Empty>
      <h2>{title}</h2>
      <p class="prose">{children}</p>
      <a class="button primary" href="/">
        {link}
      </a>
    </Empty>
  );
}
