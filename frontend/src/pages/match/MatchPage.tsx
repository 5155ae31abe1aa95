import "./match.css";

import { useAction } from "../../api/hooks";
import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import { CloseMatchDocument } from "../../generated/api";
import { formatDay } from "../../lib/format";
import { SIZE_SHAPES } from "../../lib/labels";
import { groupAddress } from "../../together/groupAddress";
import { MatchMaker } from "../../together/MatchMaker";
import { type FollowedMatch, useMatch } from "../../together/matchFollowing";
import { matchTitle } from "../../together/matchWords";
import { Async, Empty, ErrorNotice } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { confirm } from "../../ui/confirm";
import { Name } from "../../ui/Name";
import { Page, type PageProps } from "../../ui/Page";
import { Entry } from "./Entry";
import { Players } from "./Players";

export default function MatchPage({ params: { id = "" } }: PageProps) {
  // A rematch is another match at the same route, and must inherit nothing.
  return <Match key={id} id={id} />;
}

function Match({ id }: { id: string }) {
  const resource = useMatch(id);
  const { data: match, reload } = resource;
  if (match === null || resource.error?.code === "INVALID_INPUT") return <Unknown />;
  return (
    <Page
      title={<Changing>{match ? matchTitle(match) : "Match"}</Changing>}
      lead={match && <Lead match={match} />}
      width="medium"
    >
      <Async of={resource}>
        {() =>
          match && (
            <>
              <Entry match={match} reload={reload} />
              {match.standings.length > 0 && <Players match={match} />}
              {match.state !== "CLOSED" && <Closing match={match} reload={reload} />}
            </>
          )
        }
      </Async>
    </Page>
  );
}

function Unknown() {
  return (
    <Page title="No such match" width="narrow">
      <div class="card">
        <Empty>
          <p>The link may be incomplete, or the match may have been removed.</p>
          <a class="button primary" href="/friends">
            Make a match of your own
          </a>
        </Empty>
      </div>
    </Page>
  );
}

function Lead({ match }: { match: FollowedMatch }) {
  const { size, group } = match;
  const { width, height, mines } = SIZE_SHAPES[size];
  return (
    <>
      Minesweeper on one secret board, the same for all: {width} × {height}, {mines} mines, and no
      guessing. <MatchMaker match={match} />{" "}
      {group && (
        <span>
          For{" "}
          <a href={groupAddress(group.id)}>
            <Name>{group.name}</Name>
          </a>
          .
        </span>
      )}
    </>
  );
}

function Closing({ match, reload }: { match: FollowedMatch; reload(): void }) {
  const { run, busy, error } = useAction(async () => {
    const isSure = await confirm({
      title: "Close this match?",
      message:
        "Nobody else can start it. Games under way play on, and then anyone with the link can see the board and the replays.",
      action: "Close it",
      cancel: "Keep it open",
      danger: true,
    });
    if (!isSure) return;
    accepted((await request(CloseMatchDocument, { match: match.id })).result);
    reload();
  });
  return (
    <>
      <div class="row spread">
        <p class="muted small">It closes by itself on {formatDay(match.closesAt)}.</p>
        {match.isYours && (
          <button type="button" class="button small" aria-disabled={busy} onClick={run}>
            Close the match
          </button>
        )}
      </div>
      <ErrorNotice error={error} />
    </>
  );
}
