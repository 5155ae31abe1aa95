"""The export holds enough to play each of its games again."""

from dataclasses import replace

from surefoot.engine.clicks import Click
from surefoot.engine.kinds import ClickKind
from surefoot.engine.reading import read_layout
from surefoot.engine.recording import Recording
from surefoot.engine.rows import revealed_rows
from tests.support.client import cells


def recording_of(exported):
    board = read_layout("\n".join(exported["layout"]))

    def at_the_start(marks):
        return sum(board.grid.cell(*cell) for cell in cells({"rows": exported["startRows"]}, marks))

    return Recording(
        replace(board, opened=at_the_start("012345678"), flagged=at_the_start("F")),
        tuple(
            Click(ClickKind(each["kind"]), each["x"], each["y"], each["atMs"], each["counted"])
            for each in exported["clicks"]
        ),
    )


async def test_each_game_is_replayed_from_its_start_rows_layout_and_clicks(site):
    guest = await site.guest()
    dealt = await guest.deal("INTERMEDIATE")
    lost = await site.lose(guest, await guest.flag(dealt, *min(await site.hidden_safe(dealt))))
    retried = await guest.try_deal("retry", **{"game": lost["id"], "from": "BEFORE_FATAL_MOVE"})
    await site.lose(guest, retried["game"])
    await site.lose(guest, await guest.open(await guest.deal("EXPERT", "CLASSIC"), 4, 4))

    games = (await guest.export())["games"]

    assert [game["status"] for game in games] == ["LOST"] * 3
    assert games[-1]["startRows"] == dealt["rows"]
    for game in games:
        assert revealed_rows(recording_of(game).final_board()) == game["rows"]
