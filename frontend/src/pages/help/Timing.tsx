import { useQuery } from "../../api/hooks";
import { HelpTimeoutsDocument } from "../../generated/api";
import { plural } from "../../lib/format";
import { knownTimeouts } from "../../play/device/knownTimeouts";

const MINUTE_MS = 60_000;

const span = (ms: number) =>
  ms > MINUTE_MS && ms % MINUTE_MS === 0
    ? plural(ms / MINUTE_MS, "minute")
    : plural(ms / 1000, "second");

export function Daily() {
  return (
    <>
      <p>
        At midnight UTC a new board of each size is ready in <a href="/today">Today's deal</a>, the
        same for every member. You get one attempt at each, without hints, and it is spent the
        moment you deal.
      </p>
      <p>
        Wins are <a href="/best">ranked</a> by time, then by fewest moves. Solve any of the three on
        days in a row to build a run. A game that crosses midnight belongs to the day it began.
      </p>
      <p>
        Once you have finished a board, you can watch its winners and compare their games with
        yours. A past day's board can be played as practice, from its ranking or your calendar.
      </p>
    </>
  );
}

/** For a device that has yet to hear the figures. */
const LIMITS_UNKNOWN = { idle: "a long while", warning: "stretch", absence: "a short while" };

/** The limits are the host's to set, so they are read from the server. */
export function ClockAndTimeouts() {
  const set = useQuery(HelpTimeoutsDocument).data?.timeouts ?? knownTimeouts.value;
  const { idle, warning, absence } = set
    ? { idle: span(set.idleMs), warning: span(set.warningMs), absence: span(set.absenceMs) }
    : LIMITS_UNKNOWN;
  return (
    <>
      <p>
        The server times every online game, so your device's clock makes no difference, and there is
        no pause. Reloading, or opening a second tab, brings you back to the same game.
      </p>
      <dl class="help-terms">
        <dt>No moves</dt>
        <dd>
          A game ends after {idle} without a move, with a countdown for the last {warning}. None
          lasts more than a day.
        </dd>
        <dt>Away</dt>
        <dd>
          If you close the page or lose your connection, you have {absence} to come back. Moves made
          while the connection is down are sent when it returns, even after a reload.
        </dd>
        <dt>Finishing</dt>
        <dd>
          A game that ends in either way keeps its mines hidden, and you can finish it as practice.
          That earns no time, rank or run.
        </dd>
        <dt>Cut short</dt>
        <dd>
          If time runs out because our server was down, the game counts for nothing, and a daily or
          a match can be dealt again while it is open.
        </dd>
      </dl>
    </>
  );
}
