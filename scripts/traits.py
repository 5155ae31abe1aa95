"""Copies the engine's table of traits for the web app, so that a mode is defined once."""

import json
from pathlib import Path

from surefoot.engine.modes import TRAITS

FILE = Path(__file__).parents[1] / "frontend" / "src" / "lib" / "traits.json"


def for_the_web_app() -> str:
    table = {
        mode: {
            "isAttempt": traits.is_attempt,
            "allowsHelp": traits.allows_help,
            "isRanked": traits.is_ranked,
            "inTotals": traits.in_totals,
        }
        for mode, traits in TRAITS.items()
    }
    return json.dumps(table, indent=2) + "\n"


if __name__ == "__main__":
    FILE.write_text(for_the_web_app(), encoding="utf-8")
