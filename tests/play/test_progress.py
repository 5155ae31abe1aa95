"""Records by grade, streaks, the figures of a history, and its order by time."""

import pytest

from surefoot.play.coaching import progress
from tests.support import small_board
from tests.support.client import PASSWORD, error_code
from tests.support.crowd import repeat_game
from tests.support.small_board import play


@pytest.fixture(autouse=True)
def always_the_small_board(monkeypatch):
    small_board.deal_it_always(monkeypatch)


async def streaks(player, arguments=""):
    """Of wins and of clean wins: the current one and the longest."""
    both = "winStreak { current longest } cleanStreak { current longest }"
    record = (await player.me(f"record{arguments} {{ {both} }}"))["record"]
    return [tuple(streak.values()) for streak in record.values()]


async def listed(player, arguments=""):
    query = f"""query ($after: String) {{
        me {{ games(first: 2, after: $after, {arguments}) {{ entries {{ id }} nextCursor }} }}
    }}"""
    found, after = [], None
    while True:
        page = (await player.call(query, after=after))["me"]["games"]
        found += [game["id"] for game in page["entries"]]
        if not (after := page["nextCursor"]):
            return found


async def join(guest):
    await guest.enter("signIn", name="Ada", password=PASSWORD, bringGames=True)


async def test_each_grade_has_its_record_and_an_old_query_gets_the_standard_best(site):
    ada, guest = await site.member("Ada"), await site.guest()
    standard = await play(site, ada, "clean", seconds=9)
    await play(site, ada, "clean", seconds=3, grade="GENTLE")
    await play(site, guest, "clean", seconds=2, grade="GENTLE")
    await play(site, guest, "known mine", grade="GENTLE")
    await play(site, guest, "clean", seconds=1, size="EXPERT", grade="TOUGH")
    await join(guest)

    async def figures(field, extra=""):
        [found] = (await ada.me(f"{field} {{ {extra} played solved bestMs }}")).values()
        return [tuple(line.values()) for line in (found if extra else [found])]

    assert await figures("records", "size mode") == [
        ("BEGINNER", "FREE", 4, 3, 9000),
        ("EXPERT", "FREE", 1, 1, None),
    ]
    assert await figures("records(byGrade: true)", "size grade shareSolved") == [
        ("BEGINNER", "GENTLE", 2 / 3, 3, 2, 2000),
        ("BEGINNER", "STANDARD", 1, 1, 1, 9000),
        ("EXPERT", "TOUGH", 1, 1, 1, 1000),
    ]
    assert await figures("record") == [(5, 4, 9000)]
    assert await figures("record(grade: GENTLE)") == [(3, 2, 2000)]
    assert await ada.me("record(grade: FIENDISH) { shareSolved }") == {
        "record": {"shareSolved": None}
    }
    assert await listed(ada, "grade: STANDARD") == [standard["id"]]
    as_1_0_0_reads_it = await site.sql("SELECT size, best_ms FROM records")
    assert list(map(tuple, as_1_0_0_reads_it)) == [("BEGINNER", 9000)]


async def test_a_guess_breaks_a_clean_streak_and_any_unsolved_game_breaks_both(site):
    guest = await site.guest()
    for how in ("clean", "clean", "lucky", "clean"):
        await play(site, guest, how)
    assert await streaks(guest) == [(4, 4), (1, 2)]

    for how in ("known mine", "gave up", "hinted"):
        await play(site, guest, how, size="EXPERT")
        assert await streaks(guest) == [(0, 4), (0, 2)], how
        await play(site, guest, "clean", size="EXPERT", grade="TOUGH")

    assert await streaks(guest, "(size: BEGINNER)") == [(4, 4), (1, 2)]
    assert await streaks(guest, "(grade: TOUGH, mode: FREE)") == [(3, 3), (3, 3)]


async def test_what_no_record_counts_neither_breaks_nor_extends_a_streak(site):
    guest = await site.guest()
    await play(site, guest, "clean")
    await guest.deal()  # replaced before its first move
    await guest.give_up(await guest.deal(mode="CLASSIC"))  # never started
    await guest.open(await guest.deal_layout("*..", "...", "..."), 0, 0)
    await guest.open(await guest.deal_layout("*..", "...", "..."), 2, 2)
    cut_short = await guest.open(await guest.deal(), 2, 1)
    site.clock.set(site.clock.now() + 120_000)
    assert await guest.game(cut_short, "status assessment { guesses } efficiency") == {
        "status": "CUT_SHORT",
        "assessment": None,
        "efficiency": None,
    }
    await play(site, guest, "clean")

    assert await streaks(guest) == [(2, 2), (2, 2)]
    assert await streaks(guest, "(mode: PRACTICE)") == [(0, 0), (0, 0)]


async def test_a_guests_games_take_their_places_in_the_members_streaks(site):
    ada, guest = await site.member("Ada"), await site.guest()
    await play(site, ada, "clean", seconds=3)
    await play(site, ada, "clean")
    lost = await play(site, guest, "known mine")
    live = await guest.open(await guest.deal(), 2, 1)
    await play(site, ada, "clean")
    assert (await streaks(ada), await streaks(guest)) == ([(3, 3)] * 2, [(0, 0)] * 2)

    await join(guest)

    assert await streaks(ada) == [(1, 2)] * 2
    assert (await listed(ada, "order: FASTEST"))[-1] == lost["id"]
    await guest.win(live)
    assert await streaks(ada) == [(2, 2)] * 2


async def test_a_long_history_from_1_0_0_is_counted_in_bounded_steps(site, monkeypatch):
    monkeypatch.setattr(progress, "_GAMES_A_STEP", 3)
    guest = await site.guest()
    await repeat_game(site.sql, (await play(site, guest, "clean"))["id"], 9)
    await repeat_game(site.sql, (await play(site, guest, "gave up"))["id"], 1)
    await repeat_game(site.sql, (await play(site, guest, "lucky"))["id"], 2)
    await site.sql("DELETE FROM summaries")
    player_id = (await site.sql("SELECT id FROM players"))[0]["id"]

    first = await progress.progress_of(site.services.database, player_id, most_steps=2)

    assert (len(await site.sql("SELECT FROM summaries")), first.games_waiting) == (6, 15)
    await site.services.assessor.drain()
    assert len(await site.sql("SELECT FROM summaries WHERE assessed")) == 15
    # The copies have no clicks, and so no guess.
    assert await streaks(guest) == [(3, 10), (2, 10)]
    assert await guest.me("gamesWaiting") == {"gamesWaiting": 0}


async def test_records_can_be_read_from_a_database_that_takes_no_writes(site):
    guest = await site.guest()
    await play(site, guest, "clean")
    assert await streaks(guest) == [(1, 1)] * 2
    await play(site, guest, "clean")
    await site.sql(
        """
        CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE disk_full; END $$
        """
    )
    for table in ("summaries", "tallies"):
        await site.sql(f"CREATE TRIGGER full_up BEFORE UPDATE ON {table} EXECUTE FUNCTION refuse()")

    assert await streaks(guest) == [(1, 1)] * 2
    assert await guest.me("gamesWaiting") == {"gamesWaiting": 1}


async def test_a_history_has_the_figures_and_the_verdicts_of_its_reviews(site):
    guest = await site.guest()
    for how in ("gave up", "needless guess", "known mine", "lucky", "clean"):
        await play(site, guest, how, seconds=2)
    game = await guest.deal()
    await guest.chord(game, 0, 0)  # wasted
    await guest.give_up(await guest.open(game, 2, 1))
    figures = "bbbvPerSecond efficiency"
    selection = f"{figures} assessment {{ guesses verdict technique }} review {{ {figures} }}"

    games = (await guest.me(f"games(first: 6) {{ entries {{ {selection} }} }}"))["games"]["entries"]

    found = [(game["bbbvPerSecond"], game["efficiency"]) for game in games]
    assert found == [tuple(game["review"].values()) for game in games]
    assert found == [(None, 0.5), (3, 1), (3, 1), (0, 0), (0, 0), (0, None)]
    assert [tuple(game["assessment"].values()) for game in games[1:5]] == [
        (0, None, None),
        (1, None, None),
        (1, "KNOWN_MINE", "ONE_TWO_ONE"),
        (1, "NEEDLESS_GUESS", "ONE_TWO_ONE"),
    ]


async def test_by_time_wins_come_first_and_pages_neither_skip_nor_repeat(site):
    guest = await site.guest()
    slow = await play(site, guest, "clean", seconds=5)
    hinted = await play(site, guest, "hinted", seconds=2)
    tied = await play(site, guest, "lucky", seconds=3, size="EXPERT")
    lost = await play(site, guest, "known mine", seconds=1)
    tied_later = await play(site, guest, "clean", seconds=3, grade="TOUGH")
    practice = await guest.open(await guest.deal_layout("*..", "...", "..."), 2, 2)
    fast = await play(site, guest, "clean", seconds=1)
    await site.sql("DELETE FROM summaries WHERE elapsed_ms = 3000")  # as if 1.0.0 had ended them
    await guest.deal()

    for only, games in {
        "": [fast, tied, tied_later, slow, practice, lost, hinted],
        "wonOnly: true": [fast, tied, tied_later, slow, practice],
        "size: BEGINNER, grade: STANDARD, mode: FREE": [fast, slow, lost],
        "mode: PRACTICE": [practice, hinted],
    }.items():
        assert await listed(guest, f"order: FASTEST, {only}") == [game["id"] for game in games]
        assert sorted(await listed(guest, only)) == sorted(game["id"] for game in games)

    for cursor in ("games-3", "fastest-0-9999999999-1"):
        query = f'{{ me {{ games(order: FASTEST, after: "{cursor}") {{ nextCursor }} }} }}'
        assert error_code(await guest.answer(query)) == "INVALID_INPUT"


async def test_the_export_has_it_all_and_deleting_the_account_leaves_none(site):
    ada = await site.member("Ada")
    await play(site, ada, "lucky", seconds=4, grade="TOUGH")
    await site.services.assessor.drain()

    export = await ada.export()

    line = {"size": "BEGINNER", "mode": "FREE", "played": 1, "solved": 1}
    assert export["records"] == [line | {"bestMs": None}]
    assert export["recordsByGrade"] == [line | {"bestMs": 4000, "grade": "TOUGH"}]
    overall = {"size": None, "mode": None, "grade": None, "current": 1, "longest": 1}
    assert (overall in export["winStreaks"], export["cleanStreaks"]) == (True, [])
    assert export["gamesWaiting"] == 0
    [game] = export["games"]
    assert (game["grade"], game["assessment"]["guesses"]) == ("TOUGH", 1)
    await ada.mutate("deleteAccount", password=PASSWORD)
    for table in ("graded_records", "summaries", "tallies"):
        assert await site.sql(f"SELECT FROM {table}") == []
