import type { ComponentChildren } from "preact";
import { me } from "../../api/session";
import { withNext } from "../../auth/next";
import { address } from "../../browser/navigation";
import type { RecordedGameFragment } from "../../generated/api";
import { isLive } from "../../lib/labels";
import { Empty } from "../../ui/Async";

export function NoReplay({ game }: { game?: RecordedGameFragment | null }) {
  if (!game) return <Unseen />;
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

/** The same words whether the game is sealed, live or does not exist: the server does not say. */
function Unseen() {
  return (
    <Empty>
      <h2>There is no game to see here</h2>
      <p class="prose">
        The link may be incomplete, or the game may still be private. To watch a game of today's
        daily or of an open match, first finish your own attempt at that board. Or come back when
        the day is over, or the match has closed.
      </p>
      <div class="row replay-onward">
        <a class="button primary" href="/today">
          Today's boards
        </a>
        {!me.value?.isMember && (
          <a class="button" href={withNext("/sign-in", address.value.path)}>
            Played it already? Sign in
          </a>
        )}
      </div>
    </Empty>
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
