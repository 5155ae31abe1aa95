"""What a reader could take each part of a name for."""

# ruff: noqa: RUF001 - ambiguous letters are the subject

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

from .names import fold

# Latin, Cyrillic and Greek letters that pass for one another, as small letters or as capitals.
_ALIKE = """
    aаαɑ bвьβ cсϲ dԁ eеεє gɡԍ hнһη iіιı jјϳ kкκ lӏ mмμ nпνη
    oоοσ pрρ qԛ rг sѕ tтτ uиυμ vνѵ wшωԝ xхχ yуγυү zζ
"""
# These go one way only, or a list that held 88 would forbid Bobby.
_STANDS_IN_FOR = {
    **dict(zip("0345789@$€", "oeastbgase", strict=True)),
    **dict.fromkeys("1!|lӏӀIІΙ", "il"),
}
_TALL_I = regex.compile("[IІΙ]")
_PAIRS = {"rn": "m", "vv": "w"}
# Unicode's names give away the letter in ø, ᴀ and 🅰, which do not decompose.
_LATIN_LETTER = regex.compile(r"(?:LATIN|REGIONAL INDICATOR) .*?(?:LETTER|CAPITAL) (\w)(?: |$)")
_ACCENT = regex.compile(r"\p{Script=Inherited}")
# What can be put between letters and leave a word readable. A script's own vowel signs cannot.
_FILLER = regex.compile(r"[^\p{L}\p{N}\p{M}]|\p{Script=Inherited}")


class Reading(NamedTuple):
    # Folded. It is empty for a character that a reader skips.
    text: str
    end: int


def readings_at(name: str, start: int) -> list[Reading]:
    readings = [Reading(text, start + 1) for text in _taken_for(name[start])]
    if letter := _PAIRS.get(name[start : start + 2].lower()):
        readings.append(Reading(letter, start + 2))
    return readings


def passes_for(name: str, other: str) -> bool:
    """Letter for letter. Accents, digits and spaces can be seen, so they tell two names apart."""
    return any(
        len(one) == len(two) and all(map(_are_alike, one, two))
        for one in _spellings(name)
        for two in _spellings(other)
    )


def _spellings(name: str) -> set[str]:
    return {fold(name), fold(_TALL_I.sub("l", name))}


def _are_alike(one: str, other: str) -> bool:
    return one == other or any(one in group and other in group for group in _ALIKE.split())


@lru_cache(maxsize=1024)
def _taken_for(character: str) -> frozenset[str]:
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", character))
    texts = {fold(character), fold(bare), *_STANDS_IN_FOR.get(bare, "")}
    if named := _LATIN_LETTER.search(unicodedata.name(character, "")):
        texts.add(named[1].lower())
    if _FILLER.match(character):
        texts.add("")
    alike = [group for group in _ALIKE.split() if not texts.isdisjoint(group)]
    return frozenset(texts.union(*alike))
