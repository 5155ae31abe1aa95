"""Reads a packed click log as the docs describe it. It shares no code with the store."""

import hashlib

_ACTIONS = ["OPEN", "CHORD", "TOGGLE_FLAG", "FLAG", "UNFLAG"]
_KINDS = ["OPEN", "CHORD", "FLAG", "UNFLAG"]


def digest(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()[:16]


def unpack(entries: bytes, keys: bytes) -> list[dict]:
    clicks = []
    for index in range(len(entries) // 7):
        *time, x, y, last = entries[7 * index :][:7]
        bits = f"{last:08b}"
        clicks.append(
            {
                "number": index + 1,
                "at_ms": int.from_bytes(time, "big"),
                "x": x,
                "y": y,
                "action": _ACTIONS[int(bits[:5], 2)],
                "kind": _KINDS[int(bits[5:7], 2)],
                "counted": bits[7] == "1",
                "key": keys[8 * index :][:8].hex(),
            }
        )
    return clicks
