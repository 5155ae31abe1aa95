"""The web app's operations, read from its source, so that what is measured is what it sends."""

from pathlib import Path

from graphql import concat_ast, parse, print_ast, separate_operations

_SOURCE = Path(__file__).parent.parent / "frontend" / "src"
_FILES = [path for path in _SOURCE.rglob("*.graphql") if path.parent.name != "graphiql"]
_DOCUMENT = concat_ast([parse(path.read_text()) for path in _FILES])

OPERATIONS = {name: print_ast(each) for name, each in separate_operations(_DOCUMENT).items()}

# Held for as long as a tab is open, and anew for each game.
TAB_SUBSCRIPTIONS = [OPERATIONS["Activity"]]
GAME_SUBSCRIPTIONS = [OPERATIONS[name] for name in ("PlayChanges", "PlayClock", "PlayIdle")]
# What the play page holds during a game. A browser test keeps this list true.
SUBSCRIPTIONS = TAB_SUBSCRIPTIONS + GAME_SUBSCRIPTIONS
