"""Games that were played elsewhere, and sending them to a site."""

import json
import secrets

# The opening at (0, 0) clears all but the last column, of which (4, 1) and (4, 2) are safe.
LAYOUT = ["....*", ".....", ".....", "....*"]
WINNING = [["FLAG", 4, 0, 400], ["OPEN", 0, 0, 700], ["CHORD", 3, 0, 900], ["OPEN", 4, 2, 1234]]


def offline_game(**changes):
    """As the page sends it. Unless it is changed, it is won in 1,234 ms."""
    game = {
        "format": "surefoot-offline-1",
        "key": secrets.token_hex(16),
        "layout": LAYOUT,
        "opening": {"x": 0, "y": 0},
        "clicks": WINNING,
        "elapsedMs": 1234,
        "endedAt": "2026-03-01T10:00:00.000Z",
    }
    return json.dumps(game | changes).encode()


async def post_replay(client, body, **headers):
    """The response, and its JSON."""
    headers = client.headers | client.authorization | headers
    async with client.http.post(f"{client.url}/replays", data=body, headers=headers) as response:
        return response, await response.json()


async def import_game(client, body):
    response, answer = await post_replay(client, body)
    assert response.status == 200, answer
    return answer


async def get_replay(client, game, extension):
    """The response, and its bytes."""
    url = f"{client.url}/replays/{game['id']}.{extension}"
    async with client.http.get(url, headers=client.headers | client.authorization) as response:
        return response, await response.read()
