"""What is played for a release's backup, and what is then asked. It stores each kind of row."""

from datetime import timedelta

from surefoot.auth.moderation import Moderation
from tests.support import groups, matches, replay_files
from tests.support.client import GAME, PASSWORD, REFUSAL, Client, cells, code
from tests.support.clock import MONDAY_NOON
from tests.support.imports import import_game, offline_game
from tests.support.tokens import read_only

_ALL_OF_A_GAME = f"""
    {GAME} grade boardDay guestName origin layout layoutWithOpening
    review {{ bbbv verdict guesses }} assessment {{ guesses verdict }}
    replay {{ startRows clicks {{ entries {{ kind x y atMs counted }} }} }}
"""
_STANDINGS = "name isGuest status rank progress"
_QUESTIONS = [
    """{ me { id name profileShowsMore dailyRun { current longest }
        record { winStreak { longest } cleanStreak { longest } }
        records(byGrade: true) { size mode grade played solved bestMs } } }""",
    "{ me { apiTokens { id name readOnly createdAt expiresAt } } }",
    "{ me { games(first: 30) { entries { id status } } } }",
    f"{{ me {{ matches {{ id state admits makerName standings {{ {_STANDINGS} }} }} }} }}",
    f"{{ me {{ groups {{ {groups.GROUP} day(size: BEGINNER) {{ {_STANDINGS} }} }} }} }}",
    "{ training { mistakesKept nextDueAt techniques { technique mistakes right wrong } } }",
    "{ training { lessons { id drillSolved } } }",
    "{ today { deals { size canDeal } } }",
    "{ week { entries { rank name solved totalMs } } }",
    '{ bestTimes(size: BEGINNER, day: "2026-03-02") { entries { rank name elapsedMs moves } } }',
    "{ bestTimes(size: BEGINNER) { entries { rank name elapsedMs moves dealtAgain } } }",
]


async def tell(site):
    """Each client's credentials, and the answers that it was given."""
    zoe, kenji, banned = [await site.member(name) for name in ("Zoë", "健二", "Banned")]
    guest = await site.guest()
    games = {zoe: [], kenji: [], banned: [], guest: []}

    await _win_mondays_daily(site, games, zoe, kenji, banned)
    await Moderation(site.services.database).ban("Banned")
    await _end_games_in_every_way(site, games, zoe, kenji)
    await _train(site, games, zoe)
    await _bring_games_in(site, games, zoe, guest)
    await _play_together(site, games, zoe, kenji, guest)
    await _be_cut_short_on_tuesday(site, games, zoe)
    await site.services.packer.catch_up()
    await _leave_games_live(games, kenji, guest)

    made = await zoe.mutate("createApiToken", f"token {REFUSAL}", name="A bot")
    bot, reader = Client(site.http, site.url, made["token"]), await read_only(zoe)
    clients = {"Zoë": zoe, "健二": kenji, "guest": guest, "bot": bot, "reader": reader}
    return {name: await _testimony(each, games.get(each, [])) for name, each in clients.items()}


async def _win_mondays_daily(site, games, *members):
    for member in members:
        daily = await member.deal(mode="DAILY")
        await site.advance(20)
        games[member].append(await member.win(daily))


async def _end_games_in_every_way(site, games, zoe, kenji):
    games[zoe] += [
        await site.lose(zoe, await zoe.deal("EXPERT")),
        await zoe.win(await zoe.deal(grade="GENTLE")),
        await zoe.give_up(await zoe.open(await zoe.deal(mode="CLASSIC"), 4, 4)),
        await zoe.deal(),  # replaced before its first move
        await zoe.open(await zoe.deal_layout("*..", "...", "..*"), 1, 1),
        hinted := await zoe.deal("INTERMEDIATE"),
    ]
    await zoe.mutate("hint", game=hinted["id"])
    await site.advance(61)  # absent

    games[kenji].append(idle := await kenji.deal())
    await kenji.flag(idle, *cells(idle, ".")[0])
    for _ in range(5):
        await site.advance(30)
        await kenji.game(idle)


async def _train(site, games, member):
    game = await member.open(await member.deal_layout("*..*..*", ".**..*.", *["." * 7] * 2), 0, 3)
    games[member].append(await member.open(game, 2, 1))  # a mine that could be known
    await site.services.assessor.drain()
    puzzle = (await member.mutate("nextPuzzle", "puzzle { id }"))["puzzle"]
    assert not code(await member.mutate("giveUpPuzzle", puzzle=puzzle["id"]))
    assert not code(await member.mutate("finishDrill", lesson="pattern-1-2-1"))
    assert not code(await member.mutate("setProfile", showsMore=True))


async def _bring_games_in(site, games, member, guest):
    games[member].append(await import_game(member, replay_files.evf()))
    games[guest].append(await import_game(guest, offline_game()))


async def _play_together(site, games, owner, member, guest):
    leaver = await site.member("Leaver")
    group = await groups.changed(owner, "createGroup", name="The Moles", key="a group")
    for each in member, leaver:
        await groups.changed(each, "joinGroup", invite=group["invite"])
    await groups.changed(owner, "removeFromGroup", group=group, member=(await leaver.me())["id"])

    match = await matches.create(owner, key="a match")
    await leaver.give_up(await matches.deal(leaver, match))
    assert not code(await leaver.mutate("deleteAccount", password=PASSWORD))
    game = await matches.deal(owner, match)
    await site.advance(10)
    games[owner].append(await owner.win(game))
    games[guest].append(await site.lose(guest, await matches.deal(guest, match, name="Åsa")))


async def _be_cut_short_on_tuesday(site, games, member):
    await site.jump_to(MONDAY_NOON + timedelta(days=1))
    past = await member.call(
        'mutation { dealPastDaily(size: BEGINNER, day: "2026-03-02") { game { id } } }'
    )
    games[member].append(await member.give_up(past["dealPastDaily"]["game"]))
    games[member].append(await member.deal(mode="DAILY"))
    await site.jump_to(MONDAY_NOON + timedelta(days=1, hours=1))
    again = await member.deal(mode="DAILY")
    await site.advance(20)
    games[member].append(await member.win(again))


async def _leave_games_live(games, member, guest):
    daily = await member.deal(mode="DAILY")
    games[member].append(await member.flag(daily, *cells(daily, ".")[0], key="a flag"))
    games[guest].append(await guest.deal(mode="FIRST_DIG"))


async def _testimony(client, games):
    about_games = [f'{{ game(id: "{game["id"]}") {{ {_ALL_OF_A_GAME} }} }}' for game in games]
    questions = [" ".join(question.split()) for question in about_games + _QUESTIONS]
    return {
        "token": client.token,
        "recoveryCode": client.recovery_code,
        "answers": {question: await client.call(question) for question in questions},
    }
