"""A table is taken away, so that real queries fail in a way that nothing expects."""

import asyncio

from tests.support.client import error_code

from .raw import ME, connect, post, until_closed

RANKING = "{ bestTimes(size: EXPERT) { total } }"


def take_logged_ids(server_log):
    ids = [entry["error_id"] for entry in server_log if entry["log_level"] == "error"]
    server_log.clear()
    return ids


async def test_simultaneous_faults_are_each_masked_and_logged_with_their_own_id(site, server_log):
    await site.sql("ALTER TABLE best_times RENAME TO elsewhere")
    client, socket = site.stranger(), await site.stranger().socket()
    asked = [(client, RANKING), (socket, RANKING), (socket, f"subscription {RANKING}")] * 10
    asked += [(client, "{ bestTimes { total } }"), (socket, "{ bestTimes { total } }")] * 5

    answers = await asyncio.gather(*(each.answer(query) for each, query in asked))

    faults, mistakes = [answer["errors"] for answer in answers[:30]], answers[30:]
    ids = [error["extensions"]["id"] for [error] in faults]
    assert sorted(set(ids)) == sorted(take_logged_ids(server_log))
    assert len(set(ids)) == 30
    for [error], error_id in zip(faults, ids, strict=True):
        assert error["extensions"]["code"] == "INTERNAL"
        assert error_id in error["message"]
        assert "best_times" not in str(error)
    for answer in mistakes:
        assert error_code(answer) == "GRAPHQL_VALIDATION_FAILED"
        assert "size" in answer["errors"][0]["message"]


async def test_a_fault_before_any_operation_is_masked_too(site, server_log):
    player = await site.guest()
    await site.sql("ALTER TABLE sessions RENAME TO elsewhere")

    response = await post(site, ME, player.authorization)
    [error_id] = take_logged_ids(server_log)
    assert response.status == 500
    assert (await response.json())["errors"][0]["extensions"] == {
        "code": "INTERNAL",
        "id": error_id,
    }
    assert "sessions" not in await response.text()

    connection = await connect(site)
    await connection.send_json({"type": "connection_init", "payload": {"token": player.token}})
    _, code, reason = await until_closed(connection)
    [error_id] = take_logged_ids(server_log)
    assert code == 1011
    assert error_id in reason
