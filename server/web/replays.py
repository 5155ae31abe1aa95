"""GET /replays/ID.evf and .rawvf: a game goes out as a file."""

from aiohttp import hdrs, web

from ...auth.pace import Lanes, Meter
from ...engine.refusal import Refusal, RefusalCode, Refused
from ...play.files.downloads import WRITERS
from ...schema.common import parse_id
from .keys import PACE, SERVICES, caller_of
from .refusals import refuse

REPLAY_PATH = "/replays/{name}"


async def download_replay(request: web.Request) -> web.Response:
    downloads, address = request.app[SERVICES].downloads, caller_of(request).address
    stem, _, extension = request.match_info["name"].partition(".")
    if extension not in WRITERS:
        endings = " or ".join(f".{each}" for each in WRITERS)
        message = f"To download a game, ask for /replays/ID with {endings} after it."
        return refuse(Refusal(RefusalCode.NOT_FOUND, message))
    game_id = parse_id(stem)
    meter = Meter(request.app[PACE], None, address)
    await meter.turn(Lanes.HEAVY)
    try:
        with meter.borrowing():
            file = await meter.timed(downloads.file_of(address, game_id, extension))
    except Refused as refused:
        return refuse(refused.refusal)
    headers = {
        hdrs.CONTENT_DISPOSITION: f'attachment; filename="{file.name}"',
        # The game may be deleted with its player.
        hdrs.CACHE_CONTROL: "no-store",
    }
    return web.Response(body=file.content, content_type="application/octet-stream", headers=headers)
