"""What a reading process tells the server: a game or a refusal.

It is JSON and not a pickle, so that a process which a file has corrupted can run nothing here.
"""

import json

from ...engine.board import Board
from ...engine.clicks import Click
from ...engine.finished import Finished
from ...engine.formats.tape import unreadable
from ...engine.grid import Grid
from ...engine.kinds import ClickKind, Status
from ...engine.recording import Recording
from ...engine.refusal import Refused

# Twice the longest answer.
MOST_ANSWER_BYTES = 1 << 20


def encode(answer: Finished | Refused) -> bytes:
    if isinstance(answer, Refused):
        return json.dumps({"refusal": str(answer)}).encode()
    dealt = answer.recording.dealt
    fields = {
        "size": (dealt.grid.width, dealt.grid.height),
        "mines": dealt.mines,
        "clicks": [(c.kind, c.x, c.y, c.at_ms, c.counted) for c in answer.recording.clicks],
        "status": answer.status,
        "elapsed_ms": answer.elapsed_ms,
    }
    return json.dumps(fields, separators=(",", ":")).encode()


def decode(answer: bytes) -> Finished:
    fields = json.loads(answer)
    if "refusal" in fields:
        raise unreadable(fields["refusal"])
    dealt = Board(Grid(*fields["size"]), fields["mines"].bit_count(), fields["mines"])
    clicks = tuple(Click(ClickKind(kind), *rest) for kind, *rest in fields["clicks"])
    return Finished(Recording(dealt, clicks), Status(fields["status"]), fields["elapsed_ms"])
