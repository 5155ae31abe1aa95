"""Text that knows which of its words name a cell, so that no reader has to parse English."""

from dataclasses import dataclass
from typing import Self

from .grid import Point


@dataclass(frozen=True, slots=True)
class Part:
    text: str
    # Set if the text is this cell's place, which a turned view words differently.
    cell: Point | None = None


class Words(str):
    """An f-string would flatten it into plain text, so build longer text with `joined`."""

    parts: tuple[Part, ...]

    def __new__(cls, *parts: Part) -> Self:
        words = super().__new__(cls, "".join(part.text for part in parts))
        words.parts = parts
        return words

    def __reduce__(self) -> tuple[type[Self], tuple[Part, ...]]:
        return type(self), self.parts


def parts_of(text: str) -> tuple[Part, ...]:
    return text.parts if isinstance(text, Words) else (Part(text),)


def joined(*pieces: str) -> Words:
    parts: list[Part] = []
    for part in (part for piece in pieces for part in parts_of(piece)):
        if parts and parts[-1].cell is None and part.cell is None:
            parts[-1] = Part(parts[-1].text + part.text)
        else:
            parts.append(part)
    return Words(*parts)


def as_sentence(text: str) -> Words:
    """With a capital and a full stop."""
    first, *rest = parts_of(text)
    return joined(Words(Part(first.text[0].upper() + first.text[1:], first.cell), *rest), ".")
