"""A sealed daily, a sealed match, two races and a group, with each kind of viewer in them."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from surefoot.engine.kinds import Size
from surefoot.engine.reading import read_layout
from surefoot.store import daily_boards
from surefoot.store.clock import to_datetime
from surefoot.store.stored_game import pack
from tests.support import groups, matches
from tests.support.tokens import read_only

DAY = date(2026, 3, 2)
BOARDS = "daily", "match"
FINISHED = "WON", "LOST", "GAVE_UP"
# A wall of mines hides the last column. Twins differ in the row of the one mine behind it.
TWINS = 0, 5


@dataclass(frozen=True)
class Role:
    is_guest: bool = False
    # The status of their attempt, or for a match "JOINED" if they only have a place.
    daily: str | None = None
    match: str | None = None
    in_group: bool = True


def _guest(**parts):
    return Role(is_guest=True, in_group=False, **parts)


ROLES = {
    "Maker": Role(),
    "Cut guest": _guest(match="CUT_SHORT"),
    "Cut member": Role(daily="CUT_SHORT", match="CUT_SHORT"),
    "Winner": Role(daily="WON", match="WON"),
    "Daily loser": Role(daily="LOST", match="JOINED"),
    "Finished guest": _guest(match="GAVE_UP"),
    "Playing guest": _guest(match="PLAYING"),
    "Playing member": Role(match="PLAYING", in_group=False),
    "At the daily": Role(daily="PLAYING"),
    "Waiting guest": _guest(match="JOINED"),
    "Waiting member": Role(match="JOINED"),
    "Former fellow": Role(match="JOINED", in_group=False),
    "Racer": _guest(),
}


@dataclass(frozen=True)
class Played:
    id: str
    player: str
    board: str
    is_live: bool


@dataclass
class World:
    site: object
    # Each viewer's client, and the name of the role that they view as.
    viewers: dict = field(default_factory=dict)
    games: list[Played] = field(default_factory=list)
    group: dict = field(default_factory=dict)
    match: dict = field(default_factory=dict)
    # One in its lobby, and one in its countdown.
    races: list[dict] = field(default_factory=list)

    def client(self, viewer):
        return self.viewers[viewer][0]

    def role(self, viewer):
        return ROLES.get(self.viewers[viewer][1], _guest())

    def has_finished(self, viewer, board):
        return getattr(self.role(viewer), board) in FINISHED

    def games_for(self, viewer):
        """The ids of those that they may see."""
        return {
            game.id
            for game in self.games
            if game.player == self.viewers[viewer][1]
            or (self.has_finished(viewer, game.board) and not game.is_live)
        }

    def game_of(self, player, board):
        return next(each for each in self.games if (each.player, each.board) == (player, board))


async def make_world(site, twin):
    world = World(site)
    for name, role in ROLES.items():
        world.viewers[name] = await (site.guest() if role.is_guest else site.member(name)), name
    await _form_group(world)
    await _lay_boards(world, twin)
    for name, role in ROLES.items():
        for board in BOARDS:
            await _play(world, name, board, getattr(role, board))

    maker, finished = world.client("Maker"), world.client("Finished guest")
    for race in world.races:
        await site.advance(1)
        await matches.change(world.client("Racer"), "joinMatch", race, name="Racer")
    await matches.change(maker, "startMatch", world.races[1])
    dropped = world.game_of("Finished guest", "match")
    practice = await finished.try_deal("retry", **{"game": dropped.id, "from": "END"})
    world.games.append(Played(practice["game"]["id"], "Finished guest", "match", is_live=True))

    world.viewers["Stranger"] = site.stranger(), None
    for name in "Winner", "At the daily":
        world.viewers[f"{name}, read-only"] = await read_only(world.client(name)), name
    return world


async def _form_group(world):
    maker, former = world.client("Maker"), world.client("Former fellow")
    fellows = [world.client(name) for name, role in ROLES.items() if role.in_group]
    group = await groups.form_group(maker, *fellows, former)
    await groups.changed(maker, "removeFromGroup", group=group, member=(await former.me())["id"])
    world.group = await groups.changed(maker, "replaceInvite", group=group)


async def _lay_boards(world, twin):
    site, maker = world.site, world.client("Maker")
    layout = read_layout("\n".join(".......*" + ".*"[y == twin] for y in range(9)))
    board = layout.open(layout.grid.cell(0, 0))
    async with site.services.database.connection() as connection:
        await daily_boards.find_or_make(connection, DAY, Size.BEGINNER, lambda: board)
    world.match = await matches.create(maker, group=world.group["id"])
    for _ in range(2):
        await site.advance(1)  # Lists go by time, and equal times by random ids.
        world.races.append(await matches.create(maker, lobby=True))
    await site.sql(
        "UPDATE matches SET mines = $1, opened = $2", *map(pack, (board.mines, board.opened))
    )


async def _play(world, name, board, status):
    site, client = world.site, world.client(name)
    if status == "JOINED":
        await matches.change(client, "joinMatch", world.match, name=name)
    if status in (None, "JOINED"):
        return
    dealt = (
        client.deal(mode="DAILY")
        if board == "daily"
        else matches.deal(client, world.match, name=name)
    )
    game = await client.open(await dealt, 8, 8)
    match status:
        case "WON":
            for cell in await site.hidden_safe(game):
                await client.open(game, *cell)
        case "LOST":
            await client.open(game, 7, 0)
        case "GAVE_UP":
            await client.give_up(game)
        case "CUT_SHORT":
            await site.jump_to(to_datetime(site.clock.now()) + timedelta(minutes=2))
    assert await client.game(game, "status") == {"status": status}
    await client.me("gamesWaiting")  # which has it assessed now, and not during the walk
    world.games.append(Played(game["id"], name, board, is_live=status == "PLAYING"))
