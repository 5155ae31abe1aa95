import json
import socket
import sys

from .programs import output_of, run, running


async def api_token(member):
    return (await member.mutate("createApiToken", "token", name="example"))["token"]


COMMANDS = (
    [sys.executable, "bot.py"],
    ["node", "follow.js"],
    ["./record.sh"],
    [sys.executable, "club.py"],
)


async def test_the_bot_wins_expert_boards_as_a_guest(site):
    lines = (await output_of(sys.executable, "bot.py", site.url, "2")).splitlines()

    assert len(lines) == 2
    for line in lines:
        status, game_id, *_ = line.split()
        game = await site.stranger().game({"id": game_id}, "size status")
        assert (status, game) == ("WON", {"size": "EXPERT", "status": "WON"})


async def test_the_node_client_follows_the_clock_and_the_ranking(site):
    ada, bo = await site.member("Ada"), await site.member("Bo")
    game, rivals = await ada.deal(mode="DAILY"), await bo.deal(mode="DAILY")

    async with running("node", "follow.js", site.url, token=await api_token(ada)) as process:

        async def line():
            return (await process.stdout.readline()).decode().strip()

        assert {await line(), await line()} == {"Clock: 0.0 s PLAYING", "Ranking: no wins yet"}
        await site.advance(1)
        assert await line() == "Clock: 1.0 s PLAYING"
        await bo.win(rivals)
        assert await line() == "Ranking: 1. Bo 1.0 s"
        await ada.give_up(game)
        assert await line() == "Clock: 1.0 s GAVE_UP"
        assert (await process.wait(), await process.stderr.read()) == (0, b"")


async def test_the_curl_script_prints_a_record_and_a_run(site):
    ada = await site.member("Ada")
    game = await ada.deal(mode="DAILY")
    await site.advance(7)
    await ada.win(game)

    printed = await output_of("./record.sh", site.url, token=await api_token(ada))

    assert json.loads(printed)["data"]["me"] == {
        "name": "Ada",
        "record": {"played": 1, "solved": 1, "bestMs": 7000},
        "dailyRun": {"current": 1, "longest": 1},
    }


async def test_each_example_says_in_one_line_that_the_site_is_down():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unanswered.getsockname()[1]}"
        for command in *COMMANDS, [sys.executable, "audit.py"]:
            assert "127.0.0.1" in (await run(*command, url, token="any")).refusal


async def test_each_example_says_in_one_line_that_its_token_is_wrong(site):
    for command in COMMANDS:
        assert "token" in (await run(*command, f"{site.url}/", token="wrong")).refusal
