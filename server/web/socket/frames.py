"""Messages as the bytes of WebSocket frames (RFC 6455, section 5.2).

aiohttp makes a system call for each frame. An answer is two frames, and can leave in one call.
"""

import struct

from aiohttp import WSMsgType

from ..graphql.errors import Json
from ..graphql.sharing import SharedAnswer, encode

_IS_WHOLE = 0x80
_TWO_BYTE_LENGTH, _EIGHT_BYTE_LENGTH = 126, 127


def text_frame(message: Json) -> bytes:
    payload = message.get("payload")
    if type(payload) is not SharedAnswer:
        return frame(WSMsgType.TEXT, encode(message))
    text = b'{"id":%b,"type":"next","payload":%b}' % (encode(message["id"]), payload.encoded)
    return frame(WSMsgType.TEXT, text)


def frame(kind: WSMsgType, data: bytes) -> bytes:
    first, length = _IS_WHOLE | kind, len(data)
    if length < _TWO_BYTE_LENGTH:
        return struct.pack("!BB", first, length) + data
    if length < 2**16:
        return struct.pack("!BBH", first, _TWO_BYTE_LENGTH, length) + data
    return struct.pack("!BBQ", first, _EIGHT_BYTE_LENGTH, length) + data
