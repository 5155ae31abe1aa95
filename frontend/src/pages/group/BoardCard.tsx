import { Fragment } from "preact";
import { useResource } from "../../api/hooks";
import { request } from "../../api/http";
import { me } from "../../api/session";
import { DealButton } from "../../daily/DealButton";
import { GroupGamesDocument, type GroupStandingFragment, type Size } from "../../generated/api";
import { isLive, SIZE_LABELS } from "../../lib/labels";
import { goAndPlay } from "../../play/table/arrival";
import { StandingsTable } from "../../together/StandingsTable";
import { Changing } from "../../ui/Changing";
import { Name } from "../../ui/Name";
import { type Group, useReloadOn } from "./liveGroup";
import { useShortening } from "./shortening";

interface Props {
  group: Group;
  day: string;
  size: Size;
  standings: readonly GroupStandingFragment[];
  canDeal?: boolean;
}

const isOwn = ({ id }: GroupStandingFragment) => id === me.value?.id;
const hasEnded = ({ status }: GroupStandingFragment) => status !== null && !isLive(status);

async function watchableGames(variables: { id: string; size: Size; day: string }) {
  const standings = (await request(GroupGamesDocument, variables)).group?.day ?? [];
  return new Map(standings.flatMap(({ id, game }) => (game ? [[id, game.id] as const] : [])));
}

/** The server decides which games the caller may see. It is not asked while there can be none. */
function useGames({ group, day, size, standings }: Props) {
  const ended = standings.filter(hasEnded);
  const maySee = day < group.today ? ended.length > 0 : ended.some(isOwn);
  const { data, reload } = useResource<Map<string, string>>(
    `${group.id} ${day} ${size} ${maySee}`,
    (report) => maySee && report.from(watchableGames({ id: group.id, size, day })),
  );
  useReloadOn(ended.length, group, reload);
  return data;
}

/** One daily board, and how each member stands with it. */
export function BoardCard(props: Props) {
  const { group, day, size, standings, canDeal } = props;
  const games = useGames(props);
  const { shorten, toggle } = useShortening();
  const status = standings.find(isOwn)?.status;
  const dealt = standings.filter((each) => each.status);
  const waiting = standings.filter((each) => !each.status);
  const named = shorten(waiting, isOwn);
  return (
    <section class="card stack group-board" aria-label={SIZE_LABELS[size]}>
      <div class="row spread">
        <h3>{SIZE_LABELS[size]}</h3>
        {canDeal && <DealButton size={size} again={Boolean(status)} onDealt={goAndPlay} />}
        {status && isLive(status) && (
          <a class="button primary" href="/">
            Resume
          </a>
        )}
      </div>
      {dealt.length > 0 && (
        <StandingsTable
          label={SIZE_LABELS[size]}
          standings={shorten(dealt, isOwn)}
          yours={me.value?.id}
          games={games}
        />
      )}
      {waiting.length > 0 && (
        <p class="muted small">
          <Changing>{day < group.today ? "Did not play: " : "Yet to play: "}</Changing>
          {named.map(({ id, name }, place) => (
            <Fragment key={id}>
              {place > 0 && ", "}
              <Name>{name}</Name>
            </Fragment>
          ))}
          {named.length < waiting.length && (
            <Changing>{` and ${waiting.length - named.length} more`}</Changing>
          )}
        </p>
      )}
      {toggle(dealt, waiting)}
    </section>
  );
}
