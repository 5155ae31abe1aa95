"""Which addresses have a preview, and what each says. None of them is told who is asking."""

import re
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from datetime import date
from typing import TypeAlias

from ....engine.kinds import Size, Status
from ....engine.matches import Admits, MatchState
from ....engine.scoring import is_too_fast
from ....play.services import Services
from ....schema.common import parse_id
from ....store.best_times import Ranking
from ....store.clock import day_of
from .tags import Preview
from .words import board_words, counted, day_words, marks_words, time_words

_PROMISE = "Minesweeper in which you never have to guess."

_HOME = Preview("No-guess Minesweeper", _PROMISE, "home", path="/")
# Each is also what its kind of link shows for anything unknown, private or slow to be read.
_DAILY = Preview(
    "Today's Minesweeper",
    f"One board in each size, the same for everyone, and one attempt at each. {_PROMISE}",
    "daily",
)
_RANKING = Preview("The daily's best times", f"Who solved it, and how fast. {_PROMISE}", "daily")
_MATCH = Preview("A Minesweeper match", f"One secret board, one attempt each. {_PROMISE}", "match")
_INVITATION = Preview(
    "An invitation to a group", f"Play the daily board with friends. {_PROMISE}", "group"
)
_REPLAY = Preview("A Minesweeper replay", f"Watch a game, click by click. {_PROMISE}", "replay")

_ADMITTED = {
    Admits.ANYONE: "Give a name and play, with no sign-up.",
    Admits.MEMBERS: "It is for members.",
    Admits.GROUP: "It is for the members of one group.",
}


async def _ranking(services: Services, named: str, _address: str) -> Preview | None:
    size_name, _, day_name = named.partition("/")
    today = day_of(services.clock.now())
    try:
        size, day = Size(size_name.upper()), date.fromisoformat(day_name) if day_name else today
    except ValueError:
        return None
    if day > today:
        return None
    standings = await services.rankings.page(Ranking(day, size), first=1, after=None)
    news = "No wins yet." if day == today else "No wins on this day."
    for fastest in standings.page.entries:
        win = fastest.win
        news = (
            f"{counted(standings.total, 'player')} solved it. Fastest: {fastest.name}, in"
            f" {time_words(win.elapsed_ms)}{marks_words(win.dealt_again, win.too_fast)}."
        )
    title = f"{size.title()} daily, {day_words(day)}"
    path = f"/best/{size.lower()}" + (f"/{day}" if day_name else "")
    return replace(_RANKING, title=title, description=f"{news} {_PROMISE}", path=path)


async def _match(services: Services, named: str, _address: str) -> Preview | None:
    match_id = parse_id(named)
    match = match_id and await services.matches.find(match_id)
    if not match:
        return None
    terms = match.terms
    title = f"{board_words(terms.size, terms.grade)} {'race' if terms.is_race else 'match'}"
    if match.maker_name:
        title += f" from {match.maker_name}{' (guest)' if match.maker_is_guest else ''}"
    if match.schedule.state(services.clock.now()) is MatchState.CLOSED:
        news = f"It has closed, with {counted(match.player_count, 'player')}. See how it ended."
    else:
        news = f"One secret board, one attempt each. {_ADMITTED[terms.admits]}"
    return replace(_MATCH, title=title, description=f"{news} {_PROMISE}", path=f"/match/{match.id}")


async def _invitation(services: Services, named: str, address: str) -> Preview | None:
    group = await services.groups.invitation(named, address)
    if group is None:
        return None
    words = f"A group of {counted(group.member_count, 'member')}. {_INVITATION.description}"
    path = f"/join/{group.invite}"
    return replace(_INVITATION, title=f"Join {group.name}", description=words, path=path)


async def _replay(services: Services, named: str, _address: str) -> Preview | None:
    game_id = parse_id(named)
    access = game_id and await services.games.access(None, game_id)
    if not (access and access.stored.game.shows_mines):
        return None
    stored, game = access.stored, access.stored.game
    member = await services.accounts.member(stored.player_id)
    if member and member.banned:
        return None
    grid = game.board.grid
    board = board_words(game.size, game.grade) if game.size else f"{grid.width} by {grid.height}"
    path = f"/game/{stored.id}"
    # Whoever sent the file need not have played the game, and the server did not time it.
    if stored.origin:
        return replace(_REPLAY, title=f"{board}, an imported game", path=path)
    time, is_won = time_words(game.elapsed_ms(services.clock.now())), game.status is Status.WON
    marks = marks_words(stored.dealt_again, is_won and bool(stored.ranked_in) and is_too_fast(game))
    result = f"solved in {time}" if is_won else f"played for {time}"
    practice = "" if game.traits.in_totals else " as practice"
    daily = f"The daily of {day_words(stored.day)}. " if stored.day else ""
    return replace(
        _REPLAY,
        title=f"{board}, {result}{practice} by {member.name if member else 'a guest'}{marks}",
        description=daily + _REPLAY.description,
        path=path,
    )


# It takes what the address names, and the caller's address for rate limits.
Reading: TypeAlias = Callable[[Services, str, str], Coroutine[object, object, Preview | None]]


@dataclass(frozen=True, slots=True)
class Link:
    plain: Preview
    read: Reading | None = None
    # Whether the address itself is a secret, which no search engine should list.
    is_secret: bool = False


_LINKS = {
    r"()": Link(_HOME),
    r"/today()": Link(replace(_DAILY, path="/today")),
    r"/best()": Link(replace(_RANKING, path="/best")),
    r"/best/([a-z]+(?:/[0-9]{4}-[0-9]{2}-[0-9]{2})?)": Link(_RANKING, _ranking),
    r"/match/([^/]+)": Link(_MATCH, _match, is_secret=True),
    r"/join/([^/]+)": Link(_INVITATION, _invitation, is_secret=True),
    r"/game/([^/]+)": Link(_REPLAY, _replay, is_secret=True),
}


def link_at(path: str) -> tuple[Link, str] | None:
    """With what the path names. As in the web app, case and a last slash do not count."""
    for pattern, link in _LINKS.items():
        if found := re.fullmatch(f"{pattern}/?", path, re.IGNORECASE):
            return link, found[1]
    return None
