"""The aiohttp application."""

from collections.abc import AsyncGenerator

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from ..auth.pace import Pace
from ..play.timeouts import Timeouts
from ..play.upkeep import running_services
from ..store.clock import SECOND, Clock
from ..store.database import Database
from .settings import Settings
from .web import limits, probes
from .web.compressed import drop_the_unread
from .web.download import download_data
from .web.graphql.errors import present_exception
from .web.graphql.http import serve_http
from .web.headers import add_headers, answer_preflight
from .web.keys import PACE, SERVICES, SETTINGS
from .web.pages import Pages
from .web.replays import REPLAY_PATH, download_replay
from .web.socket.registry import OPEN_SOCKETS, Sockets
from .web.uploads import Uploads
from .web.visits import in_turn, take_turn


def create_app(
    settings: Settings, database_url: str, clock: Clock | None = None
) -> web.Application:
    """With no clock given, the database's is used."""

    async def run_services(app: web.Application) -> AsyncGenerator[None]:
        timeouts = Timeouts(
            idle=round(settings.idle_seconds * SECOND),
            absence=round(settings.absence_seconds * SECOND),
        )
        key = settings.signing_key.get_secret_value().encode() if settings.signing_key else None
        rules = settings.sign_up_rules()
        async with (
            Database.connect(database_url, settings.pool_size) as database,
            running_services(
                database, timeouts, clock, key, settings.rate_limits, settings.ahead, rules
            ) as services,
        ):
            app[SERVICES] = services
            yield

    app = web.Application(
        client_max_size=limits.MESSAGE_BYTES, middlewares=[drop_the_unread, _mask_faults]
    )
    app[SETTINGS] = settings
    app[PACE] = Pace()
    app[OPEN_SOCKETS] = Sockets(settings)
    app.cleanup_ctx.append(run_services)
    app.on_shutdown.append(app[OPEN_SOCKETS].close_all)
    uploads = Uploads()
    app.on_shutdown.append(uploads.stop)
    app.on_response_prepare.append(add_headers)
    app.add_routes(
        [
            web.post("/graphql", serve_http),
            web.get("/graphql", _socket_or_query),
            web.options("/graphql", in_turn(answer_preflight)),
            web.get("/export.json", in_turn(download_data), allow_head=False),
            web.options("/export.json", in_turn(answer_preflight)),
            web.post("/replays", in_turn(uploads.receive)),
            web.options("/replays", in_turn(answer_preflight)),
            web.get(REPLAY_PATH, in_turn(download_replay)),
            web.options(REPLAY_PATH, in_turn(answer_preflight)),
            web.get("/healthz", in_turn(probes.healthz)),
            web.get("/readyz", in_turn(probes.readyz)),
            web.get("/metrics", in_turn(probes.metrics)),
            web.get("/{path:.*}", in_turn(Pages(settings.static_dir).serve)),
        ]
    )
    return app


async def stop_app(runner: web.AppRunner) -> None:
    # aiohttp's own shutdown stops reading first, and so would wait in vain for closing handshakes.
    await runner.app[OPEN_SOCKETS].close_all(runner.app)
    await runner.cleanup()


async def _socket_or_query(request: web.Request) -> web.StreamResponse:
    if request.headers.get(hdrs.UPGRADE, "").lower() == "websocket":
        await take_turn(request)
        return await request.app[OPEN_SOCKETS].serve(request)
    return await serve_http(request)


@web.middleware
async def _mask_faults(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPException:
        raise
    except Exception as error:
        return web.json_response({"errors": [present_exception(error)]}, status=500)
