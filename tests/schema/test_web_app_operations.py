"""An API token runs each of the web app's own operations, but those that manage the account.

A read-only one runs each query and subscription.
"""

from datetime import date
from pathlib import Path

from graphql import OperationType, get_operation_ast, parse, print_ast, separate_operations

from surefoot.engine.kinds import Size
from surefoot.store import daily_boards
from tests.support import matches
from tests.support.client import cells
from tests.support.groups import form_group
from tests.support.tokens import read_only

from .walk import usual_value

SOURCES = Path(__file__).parents[2] / "frontend" / "src"
SUNDAY = date(2026, 3, 1)
ABOUT_THE_ACCOUNT = {
    *("EnterAsGuest", "SignUp", "SignIn", "SignOut", "RecoverAccount", "ChangePassword"),
    *("DeleteAccount", "ApiTokens", "CreateApiToken", "RevokeApiToken", "NewRecoveryCode"),
    "SetProfile",
}
NEW_EACH_TIME = {"OfflineBoards"}


def web_app_operations():
    paths = [path for path in SOURCES.rglob("*.graphql") if path.parent.name != "graphiql"]
    return separate_operations(parse("\n".join(path.read_text() for path in sorted(paths))))


async def a_puzzle_and_a_hidden_cell(player):
    result = await player.mutate("nextPuzzle", "puzzle { id rows }", technique="ONE_NUMBER")
    x, y = cells(result["puzzle"], ".")[0]
    return {"puzzle": result["puzzle"]["id"], "x": x, "y": y}


async def what_it_needs_of_others(site, root, ada, bo):
    """Variables for an operation on this root field. Groups and matches are new each time."""
    if root == "member":
        return {"name": "Ada"}
    if root == "dealPastDaily":
        board = (await site.stored(await bo.deal())).game.board
        async with site.services.database.connection() as connection:
            await daily_boards.find_or_make(connection, SUNDAY, Size.BEGINNER, lambda: board)
        return {"day": str(SUNDAY)}
    if "match" in root.lower():
        match = await matches.create(ada, lobby=root == "startMatch")
        return {"id": match["id"], "match": match["id"]}
    if "group" in root.lower() or "invit" in root.lower():
        group = await form_group(ada, bo)
        ids = {"id": group["id"], "group": group["id"], "member": (await bo.me())["id"]}
        return ids | {"invite": group["invite"]}
    return {}


async def test_an_api_token_can_do_all_that_the_web_app_does_with_games_and_records(
    start_site, unpaced
):
    site = await start_site(rate_limits=False)
    ada, bo = await site.member("Ada"), await site.member("Bo")
    won = await ada.win(await ada.deal("BEGINNER", "FREE"))
    dropped = await ada.give_up(await ada.deal("BEGINNER", "FREE"))
    with_token = site.stranger()
    with_token.token = (await ada.mutate("createApiToken", "token", name="bot"))["token"]
    socket = await with_token.socket()
    reader = await (await read_only(ada)).socket()
    operations = web_app_operations()
    assert {"PlayOpen", "DealDaily", "LiveRanking", "History"} < operations.keys()

    for name in sorted(operations.keys() - ABOUT_THE_ACCOUNT):
        definition, text = get_operation_ast(operations[name]), print_ast(operations[name])
        live = await with_token.deal("EXPERT")
        x, y = (await site.hidden_safe(live))[0]
        known = {"id": won["id"], "last": won["id"], "x": x, "y": y, "key": name}
        known |= {"game": (dropped if "retry(" in text else live)["id"]}
        known |= {"game": won["id"]} if "playOn(" in text else {}
        known |= {"after": "clicks-1"} if name == "MoreClicks" else {}
        known |= await a_puzzle_and_a_hidden_cell(with_token) if "$puzzle" in text else {}
        root = definition.selection_set.selections[0].name.value
        known |= await what_it_needs_of_others(site, root, ada, bo)
        types = {
            each.variable.name.value: print_ast(each.type)
            for each in definition.variable_definitions or ()
        }
        variables = {key: known.get(key, usual_value(key, types[key])) for key in types}

        client = socket if definition.operation is OperationType.SUBSCRIPTION else with_token
        data = await client.call(text, **variables)

        assert None not in data.values(), (name, data)
        results = [each for each in data.values() if isinstance(each, dict)]
        assert not any(result.get("refusal") for result in results), (name, data)
        if name in NEW_EACH_TIME:
            assert data != await reader.call(text, **variables), name
            continue
        if definition.operation is OperationType.QUERY:
            assert data == await ada.call(text, **variables), name
        if definition.operation is not OperationType.MUTATION:
            assert data == await reader.call(text, **variables), name
        if current := await with_token.query("currentGame", "id"):
            await with_token.give_up(current)
