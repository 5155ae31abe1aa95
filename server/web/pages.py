"""Serves the built web app."""

import os
import re
from pathlib import Path

from aiohttp import hdrs, web

from .previews.links import link_at
from .previews.serving import Previews
from .previews.tags import Template

_FOR_EVER = "public, max-age=31536000, immutable"
# A monitor that was given /readyz/ must not take the app's page for good news. Nor is it a
# missing file, though a member's name may look like one.
_NO_PAGE = re.compile(r"^/(assets/|healthz|readyz|metrics)|^(?!/member/).*\.\w+$", re.DOTALL)
_NOT_BUILT = "The web app has not been built. In a checkout, `make run` does that.\n"


class Pages:
    def __init__(self, root: Path) -> None:
        # Only files found here are served, so no request's text ever reaches the file system.
        self._files = {
            f"{folder.removeprefix(str(root))}/{name}": Path(folder, name)
            for folder, _, names in os.walk(root)
            for name in names
            if not name.endswith((".br", ".gz"))
        }
        page = self._files.get("/index.html")
        template = page and Template.of(page.read_text("utf-8"))
        self._previews = template and Previews(template)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """A file, or else the app's one page, which shows whatever the address names."""
        path = "/graphiql.html" if request.path == "/graphiql" else request.path
        is_hashed = path.startswith("/assets/")
        if path not in self._files and _NO_PAGE.search(path):
            raise web.HTTPNotFound
        if self._previews and (found := link_at(path)):
            return await self._previews.serve(request, *found)
        file = self._files.get(path) or self._files.get("/index.html")
        if file is None:
            raise web.HTTPNotFound(text=_NOT_BUILT)
        _check_dates(request)
        # aiohttp sends the .br or .gz file beside it to a browser that accepts one.
        caching = _FOR_EVER if is_hashed else "no-cache"
        return web.FileResponse(file, headers={hdrs.CACHE_CONTROL: caching})


def _check_dates(request: web.Request) -> None:
    """FileResponse would fail on these too late for an answer to be sent."""
    try:
        _ = request.if_modified_since, request.if_unmodified_since, request.if_range
    except OverflowError:
        raise web.HTTPBadRequest(text="A date in a header is out of range.\n") from None
