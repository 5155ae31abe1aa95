import base64
import json
from datetime import timedelta
from uuid import uuid4

import jwt

from tests.support.client import Client, code
from tests.support.clock import MONDAY_NOON

from .raw import cookie, fetch

KEY = "a signing key that is long enough for every algorithm that is tried below"


async def routes_open_to(site, token):
    bearer = Client(site.http, site.url, token)
    by_cookie = Client(site.http, site.url, headers=cookie(token))
    apis = [bearer, by_cookie, await bearer.socket(), await by_cookie.socket()]
    codes = [code(await api.try_deal(size="BEGINNER", mode="CLASSIC")) for api in apis]
    download = await fetch(site, "GET", "/export.json", headers=bearer.authorization)
    assert set(codes) <= {None, "UNAUTHENTICATED"}
    for socket in apis[2:]:
        await socket.close()
    return codes.count(None) + (download.status != 401)


def encoded(text):
    return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


async def test_forged_and_unsigned_tokens_are_refused_on_every_route(start_site):
    site = await start_site(signing_key=KEY)
    own, victims = (await site.guest()).token, (await site.guest()).token
    claims = jwt.decode(victims, options={"verify_signature": False})
    header, _, signature = own.split(".")
    assert await routes_open_to(site, jwt.encode(claims, KEY)) == 5

    for why, token in {
        "unsigned": jwt.encode(claims, None, "none"),
        "signature cut off": victims.rpartition(".")[0] + ".",
        "another's signature": f"{header}.{encoded(json.dumps(claims))}.{signature}",
        "another key": jwt.encode(claims, KEY[::-1]),
        "another algorithm": jwt.encode(claims, KEY, "HS512"),
        "no expiry": jwt.encode({"sid": claims["sid"]}, KEY),
        "expired": jwt.encode(claims | {"exp": int(MONDAY_NOON.timestamp())}, KEY),
        "no such session": jwt.encode(claims | {"sid": str(uuid4())}, KEY),
        "algorithm of another type": encoded('{"alg": []}') + f".e30.{signature}",
        "nested header": encoded("[" * 3000) + f".e30.{signature}",
    }.items():
        assert await routes_open_to(site, token) == 0, why


async def test_a_token_expires_and_takes_its_socket_with_it(site):
    player = await site.guest()
    await site.jump_to(MONDAY_NOON + timedelta(days=90, seconds=-1))
    socket = await player.socket()
    assert await socket.me()

    await site.advance(1)

    assert await socket.closed() == (4403, "The session has ended.")
    assert await routes_open_to(site, player.token) == 0


async def test_a_revoked_token_is_refused_and_loses_its_socket_in_every_process(site, start_site):
    other, ada = await start_site(), await site.member("Ada")
    made = await ada.mutate("createApiToken", "token apiToken { id }", name="bot")

    for token, field, arguments in [
        (made["token"], "revokeApiToken", {"id": made["apiToken"]["id"]}),
        (ada.token, "signOut", {}),
    ]:
        socket = await Client(site.http, other.url, token).socket()
        assert await socket.me()
        assert code(await ada.mutate(field, **arguments)) is None
        assert await socket.closed() == (4403, "The session has ended.")
        assert await routes_open_to(other, token) == 0
