"""docs/api.md: its commands and operations work, and its figures are the code's."""

import json
import re

from benchmarks.web_app import OPERATIONS, SUBSCRIPTIONS
from surefoot.auth.api_tokens import MOST_API_TOKENS
from surefoot.auth.pace import Lanes
from surefoot.auth.throttling import Limit, Limits
from surefoot.engine.matches import MOST_ENTRANTS
from surefoot.engine.refusal import RefusalCode
from surefoot.play.files.reader import MOST_FILE_BYTES
from surefoot.play.paging import LARGEST_CLICK_PAGE, LARGEST_PAGE
from surefoot.play.playing.moves import MOST_CLICKS
from surefoot.play.solving.pool import MOST_WAITING
from surefoot.play.starting.offline_boards import MOST_BOARDS
from surefoot.play.starting.past_dailies import MOST_DAYS_LISTED
from surefoot.play.together.groups import LARGEST_GROUP, MOST_GROUPS
from surefoot.play.together.match_making import MOST_OPEN_MATCHES
from surefoot.play.together.matches import MOST_LISTED
from surefoot.play.visit import LONGEST_KEY
from surefoot.resolvers.bounded import HEAVIEST_ANSWER, MOST_WORK_IN_LISTS
from surefoot.server.web import limits
from surefoot.server.web.graphql.documents import read_priced
from surefoot.server.web.socket.wire import Close
from tests.support.imports import import_game

from .programs import ROOT, output_of

GUIDE = (ROOT / "docs" / "api.md").read_text()
TRANSPORT_LIMITS = {
    "MESSAGE_BYTES": "A GraphQL body or a socket message",
    "UPLOAD_SECONDS": "Seconds for it to arrive, once its turn has come",
    "UPLOADS": "Uploads that one process reads at once",
    "UPLOADS_AN_ADDRESS": "Those of one address",
    "WAITING_UPLOADS_AN_ADDRESS": "Uploads of an address, with those that wait",
    "LINES": "Lines in a document",
    "TOKENS": "Tokens in a document",
    "MERGING_STEPS": "Steps to merge its fragments and repeated fields",
    "DEPTH": "Depth of an operation",
    "ALIASES": "Aliases in an operation",
    "COST": "Cost of an operation",
    "SOCKETS_A_PLAYER": "Sockets of a player, in one process",
    "SOCKETS_AN_ADDRESS": "Sockets of an address, in one process",
    "SUBSCRIPTIONS_A_SOCKET": "Subscriptions on a socket",
    "SUBSCRIBED_BYTES": "Their messages together",
    "SUBSCRIBED_COST_A_SOCKET": "Their cost together",
    "SUBSCRIBED_COST_A_PLAYER": "Cost of a player's subscriptions, in one process",
    "SUBSCRIBED_COST_AN_ADDRESS": (
        "Cost of an address's subscriptions with no token, in one process"
    ),
    "QUEUED_OPERATIONS": "Operations queued on a socket",
    "QUEUED_BYTES": "Their text together",
    "UNREAD_BYTES": "Answers that a socket has not read",
}
RATE_LIMITS = {
    "GUESTS": "New guests",
    "DEALS": "Deals",
    "MOVES": "Moves",
    "SOLVING": "Solver requests",
    "TRAINING": "Changes in Training",
    "TOGETHER": "Changes to groups and matches",
    "GROUPS": "New groups",
    "MATCHES": "New matches",
    "WRONG_INVITES": "Wrong invitations",
    "EXPORTS": "Downloads of your data",
    "IMPORTS": "Imports",
    "IMPORTS_AT_AN_ADDRESS": "Imports from one address",
    "REPLAY_FILES": "Downloads of replays",
    "OFFLINE_BOARDS": "Offline boards",
    "SIGN_UPS": "Sign-ups",
    "RIGHT_PASSWORDS": "Uses of the right password",
    "WRONG_CODES": "Wrong sign-up codes",
    "TRIES_FROM_ADDRESS": "Wrong tries at any name",
    "MISSES_HERE": "Wrong tries from one address",
    "MISSES_ANYWHERE": "Wrong tries from anywhere",
}


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def table(heading):
    section = GUIDE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line[:2] == "| "]
    return rows[1:]


async def test_the_commands_win_a_game_and_print_what_the_guide_shows(site, tmp_path):
    script = "".join(blocks("sh")).replace("http://127.0.0.1:8080", site.url)

    printed = await output_of("sh", "-ec", f'cd "$0"\n{script}', tmp_path)

    assert printed == "".join(blocks("json"))
    exported = json.loads((tmp_path / "surefoot.json").read_text())
    assert [game["status"] for game in exported["games"]] == ["WON", "WON"]


async def test_the_offline_game_is_won(site):
    guest, [body] = await site.guest(), blocks("jsonc")
    game = await guest.game(await import_game(guest, body.encode()))
    assert (game["status"], game["elapsedMs"]) == ("WON", 1234)


async def test_the_operations_run_in_order_with_no_refusal(site):
    socket, variables = await (await site.member("Ada")).socket(), {}
    assert len(blocks("graphql")) >= 5
    for operation in blocks("graphql"):
        [result] = (await socket.call(operation, **variables)).values()
        if isinstance(result, list):
            assert result, operation
            continue
        assert result.get("refusal") is None, operation
        for name in "game", "puzzle", "group", "match":
            if an_id := result.get(name, {}).get("id"):
                variables[name] = an_id
        if "subscription Bars" in operation:  # or Training would be closed
            await socket.give_up({"id": variables["game"]})


def test_the_limits_are_the_codes():
    expected = {
        "A page of games, wins or a week's table": f"{LARGEST_PAGE:,}",
        "Work inside an answer's lists": f"{MOST_WORK_IN_LISTS:,}",
        "Members of a group": f"{LARGEST_GROUP:,}",
        "Groups that a member is in": f"{MOST_GROUPS:,}",
        "Players in a match": f"{MOST_ENTRANTS:,}",
        "Open matches that a player has made": f"{MOST_OPEN_MATCHES:,}",
        "Matches in `Player.matches` or `Group.matches`": f"{MOST_LISTED:,}",
        "Days in `pastDailies`": f"{MOST_DAYS_LISTED:,}",
        "The body of `POST /replays`": f"{MOST_FILE_BYTES // limits.KIB:,} KiB",
        "Boards in `offlineBoards`": f"{MOST_BOARDS:,}",
        "A page of clicks": f"{LARGEST_CLICK_PAGE:,}",
        "Characters in a key": f"{LONGEST_KEY:,}",
        "Clicks in a game": f"{MOST_CLICKS:,}",
        "Weight of an answer": f"{HEAVIEST_ANSWER:,}",
        "Requests of a caller that wait for the solver": f"{MOST_WAITING:,}",
        "API tokens of a member": f"{MOST_API_TOKENS:,}",
    }
    for name, most in vars(limits).items():
        if name.isupper() and name not in ("KIB", "LIGHT_COST"):
            written = f"{most // limits.KIB:,} KiB" if name.endswith("BYTES") else f"{most:,}"
            expected[TRANSPORT_LIMITS[name]] = written

    assert {what: most for what, most, _ in table("Limits")} == expected


def test_the_shares_are_the_codes():
    lanes = Lanes.LIGHT, Lanes.HEAVY, Lanes.HEAVY_AT_AN_ADDRESS, Lanes.MESSAGES, Lanes.VISITS
    rows = table("Taking turns")
    assert [share for _, share in rows] == [f"1/{round(1 / lane.share)}" for lane in lanes]
    assert f"up to {limits.LIGHT_COST:,}," in rows[0][0]


def test_the_web_app_stays_as_far_inside_the_limits_as_is_said():
    # No page asks for more of a list than this.
    costs = {query: read_priced(query, {"first": 20})[1] for query in OPERATIONS.values()}
    assert max(costs.values()) < 10_000
    on_any_page = [*SUBSCRIPTIONS, OPERATIONS["MatchCall"]]
    assert sum(map(costs.get, [*on_any_page, *[OPERATIONS["LiveRanking"]] * 3])) < 3000
    assert sum(map(costs.get, [*on_any_page, OPERATIONS["LiveGroup"]])) < 3000
    assert costs[OPERATIONS["PlayOpen"]] < limits.LIGHT_COST


def test_the_rate_limits_are_the_codes():
    assert {what: (burst, period) for what, burst, period, *_ in table("Rate limits")} == {
        RATE_LIMITS[name]: (f"{limit.burst:,}", f"{limit.every_ms / 1000:g} s")
        for name, limit in vars(Limits).items()
        if isinstance(limit, Limit)
    }


def test_every_refusal_and_close_code_is_listed():
    def listed(heading):
        return {code for codes, *_ in table(heading) for code in re.findall(r"\w+", codes)}

    assert listed("Refusals") == set(RefusalCode)
    assert listed("Close codes") == {str(code.value) for code in Close} | {"1009"}
