"""`surefoot serve` itself: bytes that are not HTTP, and what reaches its log."""

import asyncio
import random
from contextlib import suppress
from uuid import UUID

import aiohttp
import pytest

from surefoot.engine.rows import layout_rows, solution_rows
from tests.support.client import PASSWORD, PATIENCE_SECONDS, Client, error_code
from tests.support.database import connected
from tests.support.process import serving

pytestmark = pytest.mark.subprocess

BODY = b'{"query":"{ me { id } }"}'
UPGRADE = {
    b"Connection": b"Upgrade",
    b"Upgrade": b"websocket",
    b"Sec-WebSocket-Version": b"13",
    b"Sec-WebSocket-Key": b"AAAAAAAAAAAAAAAAAAAAAA==",
    b"Sec-WebSocket-Protocol": b"graphql-transport-ws",
}
POST = {b"Content-Type": b"application/json", b"Content-Length": b"%d" % len(BODY)}
COMMON = b"Host Origin Cookie Authorization Expect X-Forwarded-For X-Forwarded-Host".split()
# Each request, and the headers that it reads besides the common ones.
REQUESTS = [
    (b"POST /graphql", POST, b"Accept Content-Encoding Transfer-Encoding X-Forwarded-Proto"),
    (b"GET /graphql", UPGRADE, b"Sec-WebSocket-Extensions"),
    (b"GET /", {}, b"Range If-Range If-Match If-None-Match Accept-Encoding"),
    (b"HEAD /", {}, b"If-Modified-Since If-Unmodified-Since"),
    (b"GET /export.json", {}, b"Sec-Fetch-Site"),
    (b"GET /metrics", {}, b""),
    (b"DELETE /graphql", {}, b""),
]
VALUES = [b"", b"\xff\xfe", b"\0", b"-1", b"a" * 9000, b'"', b"[::1", b",;=", b"gzip", b"br"]
VALUES += [b"Bearer \xff.\xff.\xff", b'surefoot_session="\\377\xff; $a; =', b"::1%\xff"]
VALUES += [b"bytes=" + b"9" * 5000 + b"-", b"Mon, 99 Jan 99999999999 99:00:00 GMT"]
VALUES += [b"application/json; charset=\xff; a*=b''%ff"]
PATHS = [
    b"/\xff",
    b"/%ff%00",
    b"/%0a",
    b"//[",
    b"*",
    b"/../..",
    b"/graphql?query=%ff&variables=\xff",
]
PATHS += [b"http://[/", b"http://a:b/", b"http://\xff/", b"http://xn--/", b"/" + b"a" * 9000]


def request(line, headers, body=b""):
    lines = [b"%s: %s" % each for each in ({b"Host": b"localhost"} | headers).items()]
    return b"\r\n".join([line + b" HTTP/1.1", *lines, b"", body])


async def status_of(server, data, then=b""):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            writer.write(data)
            line = await reader.readline()
            assert line.startswith(b"HTTP/1."), data[:300]
            if then:
                writer.write(then)
                writer.write_eof()
                with suppress(ConnectionError):
                    await reader.read()
            return int(line.split()[1])
    finally:
        writer.close()


async def test_no_header_path_or_frame_gives_a_5xx_or_a_line_in_the_log(database_url, tmp_path):
    (tmp_path / "index.html").write_text("<title>Surefoot</title>")
    rng = random.Random(1)
    sent = [request(b"GET " + path, {}) for path in PATHS]
    for line, headers, more in REQUESTS:
        body = BODY if headers is POST else b""
        for name in [*COMMON, *headers, *more.split()]:
            sent += [request(line, headers | {name: value}, body) for value in VALUES]
    settings = {"trusted_proxies": "127.0.0.1", "metrics_token": "secret", "static_dir": tmp_path}

    async with serving(database_url=database_url, **settings) as server:
        at_start = server.log
        assert [data[:300] for data in sent if await status_of(server, data) >= 500] == []
        for _ in range(100):
            frames = rng.randbytes(rng.randint(1, 40))
            assert await status_of(server, request(b"GET /graphql", UPGRADE), then=frames) == 101
        for length in range(0, len(whole := request(b"POST /graphql", POST, BODY)), 5):
            _, writer = await asyncio.open_connection("127.0.0.1", server.port)
            writer.write(whole[:length])
            writer.transport.abort()
        assert await status_of(server, whole) == 200
        assert server.log == at_start


async def test_the_log_holds_no_password_token_or_live_layout(site, database_url):
    async with serving(database_url=database_url) as server, aiohttp.ClientSession() as http:
        ada = Client(http, server.url)
        await ada.enter("signUp", name="Ada", password=PASSWORD)
        await ada.enter("signIn", name=PASSWORD, password=PASSWORD)
        api_token = (await ada.mutate("createApiToken", "token", name="bot"))["token"]
        socket = await ada.socket()
        game = await socket.deal("EXPERT")
        board = (await site.stored(game)).game.board
        cookie = {b"Cookie": b"surefoot_session=%s\0" % ada.token.encode()}
        assert await status_of(server, request(b"GET /?%s" % api_token.encode(), cookie)) == 400

        # PostgreSQL quotes the whole row that breaks a constraint.
        async with connected(database_url) as connection:
            for table in "games", "members":
                await connection.execute(f"ALTER TABLE {table} ADD CHECK (false) NOT VALID")
            stored = await connection.fetchrow(
                "SELECT * FROM games WHERE id = $1", UUID(game["id"])
            )
        answers = [
            await socket.answer(
                "mutation ($id: ID!) { flag(game: $id, x: 0, y: 0) { counted } }", id=game["id"]
            ),
            await ada.answer(
                f'mutation {{ signUp(name: "Bo", password: "{PASSWORD}") {{ token }} }}'
            ),
        ]
        await server.stop()
        log = server.log

    for answer in answers:
        assert error_code(answer) == "INTERNAL"
        assert answer["errors"][0]["extensions"]["id"] in log
    assert "CheckViolationError" in log
    bit_sets = [value.hex()[:20] for value in stored.values() if isinstance(value, bytes)]
    bit_sets = [digits for digits in bit_sets if digits.strip("0")]
    assert bit_sets
    secrets = [PASSWORD, ada.token, ada.recovery_code, api_token, "$argon2", str(board.mines)]
    secrets += [*bit_sets, *layout_rows(board), *solution_rows(board)]
    assert [secret for secret in secrets if secret in log] == []
