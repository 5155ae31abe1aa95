"""A preview, as the tags of the app's page."""

import re
from dataclasses import dataclass
from html import escape
from typing import Literal, Self

PICTURE_WIDTH, PICTURE_HEIGHT = 1200, 630

# The part of index.html that a preview replaces.
_OPENS, _CLOSES = "<!-- preview -->", "<!-- /preview -->"
_PLAIN_ORIGIN = re.compile(r"https?://([a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]{1,5})?")
_ALT = "The Surefoot logo, beside a made-up Minesweeper board."


@dataclass(frozen=True, slots=True)
class Preview:
    title: str
    description: str
    # Its name in frontend/public/previews/.
    picture: Literal["home", "daily", "match", "group", "replay"]
    # None where the address asked for may be nobody's, so that all such pages are alike.
    path: str | None = None


@dataclass(frozen=True, slots=True)
class Template:
    before: str
    after: str

    @classmethod
    def of(cls, page: str) -> Self | None:
        """None for a page that has no place for a preview."""
        before, _, rest = page.partition(_OPENS)
        _, closes, after = rest.partition(_CLOSES)
        return cls(before, after) if closes else None

    def fill(self, preview: Preview, origin: str) -> str:
        return self.before + "\n    ".join(_tags(preview, origin)) + self.after


def _tags(preview: Preview, origin: str) -> list[str]:
    open_graph = {
        "type": "website",
        "site_name": "Surefoot",
        "title": preview.title,
        "description": preview.description,
    }
    twitter = {"card": "summary", "title": preview.title, "description": preview.description}
    if _PLAIN_ORIGIN.fullmatch(origin):
        picture = {"image": f"{origin}/previews/{preview.picture}.png", "image:alt": _ALT}
        twitter |= {"card": "summary_large_image", **picture}
        open_graph |= picture | {
            "image:type": "image/png",
            "image:width": str(PICTURE_WIDTH),
            "image:height": str(PICTURE_HEIGHT),
        }
        if preview.path:
            open_graph["url"] = origin + preview.path
    return [
        f"<title>{escape(preview.title)} · Surefoot</title>",
        _meta("name", "description", preview.description),
        *(_meta("property", f"og:{key}", text) for key, text in open_graph.items()),
        *(_meta("name", f"twitter:{key}", text) for key, text in twitter.items()),
    ]


def _meta(attribute: str, key: str, content: str) -> str:
    return f'<meta {attribute}="{key}" content="{escape(content)}" />'
