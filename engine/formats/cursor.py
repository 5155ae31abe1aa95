"""Reads a binary file from front to back. Numbers are big-endian in all the formats."""

from .tape import damaged


class Cursor:
    def __init__(self, data: bytes, format_name: str, at: int = 0) -> None:
        self._data = data
        self._format_name = format_name
        self.at = at

    def take(self, count: int) -> bytes:
        start, self.at = self.at, self.at + count
        if self.at > len(self._data):
            raise damaged(self._format_name)
        return self._data[start : self.at]

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size))
