"""What handlers find on the application."""

from aiohttp import web

from ...auth.pace import Pace
from ...play.services import Services
from ..settings import Settings
from .callers import Caller, read_caller

SETTINGS = web.AppKey("settings", Settings)
PACE = web.AppKey("pace", Pace)
SERVICES = web.AppKey("services", Services)


def caller_of(request: web.Request) -> Caller:
    return read_caller(request, request.app[SETTINGS].trusted_proxies)
