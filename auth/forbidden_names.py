"""The names, and the words within names, that a host does not want. See docs/members.md."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeAlias

import regex

from ..engine.refusal import RefusalCode, Refused
from .look_alikes import readings_at
from .names import normalize, squeeze

_WHOLE_WORD, _INNOCENT = "=", "!"
_COMMENT = regex.compile(r"(?:^|\s)#.*")
_NUMBER_OR_BULLET = regex.compile(r"^(?:\d+[.)]|[-*+\u00b7\u2022\u25aa\u25e6]) +(?=[=!]?\w)")
# Signs of a table, a list on one line, a wildcard, or a mark that this list does not take. Such an
# entry would never match.
_NOT_ONE_ENTRY = regex.compile(r'[,;\t"\u201c\u201d*]|^[=!]')
_IN_A_WORD = regex.compile(r"[\p{L}\p{M}]")
_BEFORE_A_CAPITAL = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")

_Span: TypeAlias = tuple[int, int]


class _Entries:
    def __init__(self, entries: Iterable[str]) -> None:
        self._entries = frozenset(entries)
        self._beginnings = {each[:end] for each in self._entries for end in range(len(each) + 1)}

    def spans_in(self, name: str) -> Iterator[_Span]:
        """Where the name can be read as an entry. The work does not grow with the list."""
        # By where each has got to: its start, and what it has read.
        begun = defaultdict[int, set[tuple[int, str]]](set)
        for at in range(len(name)):
            begun[at].add((at, ""))
            for text, end in readings_at(name, at):
                for start, read in begun[at]:
                    if read + text in self._beginnings:
                        begun[end].add((start, read + text))
                    if read + text in self._entries:
                        yield start, end


class ForbiddenNames:
    """Takes the lines of the two lists. A ValueError names one that is wrong."""

    def __init__(self, names: Iterable[str] = (), words: Iterable[str] = ()) -> None:
        self._names = _read(names)[""]
        by_mark = _read(words, marks=(_WHOLE_WORD, _INNOCENT))
        self._anywhere = by_mark[""]
        self._whole_words = by_mark[_WHOLE_WORD]
        self._innocent = by_mark[_INNOCENT]

    def check(self, name: str) -> None:
        """For a name whose length has been checked. The refusal does not repeat the word."""
        name = normalize("NFKC", name)
        if (0, len(name)) in self._names.spans_in(name) or self._has_word(name):
            message = "This site does not allow that name. Choose another."
            raise Refused(RefusalCode.INVALID_INPUT, message)

    def _has_word(self, name: str) -> bool:
        found = {span for span in self._anywhere.spans_in(name) if not _is_chance(name, *span)} | {
            (start, end)
            for start, end in self._whole_words.spans_in(name)
            if _is_edge(name, start, name[:start][-1:]) and _is_edge(name, end, name[end:][:1])
        }
        innocent = set(self._innocent.spans_in(name))
        return any(
            not any(first <= start and end <= last for first, last in innocent)
            for start, end in found
        )


def _is_chance(name: str, start: int, end: int) -> bool:
    """The end of one word and the start of the next, such as "t Wit" in "Matt Witt"."""
    return len(name[start:end].split()) == 2 and not _is_edge(name, start, name[:start][-1:])


def _is_edge(name: str, at: int, neighbour: str) -> bool:
    return not _IN_A_WORD.match(neighbour) or bool(_BEFORE_A_CAPITAL.match(name, at))


def _read(lines: Iterable[str], marks: tuple[str, ...] = ()) -> dict[str, _Entries]:
    """By the mark that each line begins with, which is empty for most."""
    entries: dict[str, list[str]] = {mark: [] for mark in ("", *marks)}
    for number, written in enumerate(lines, start=1):
        if not (line := _COMMENT.sub("", written).strip()):
            continue
        line = _NUMBER_OR_BULLET.sub("", line)
        mark = line[0] if line[0] in marks else ""
        if sign := _NOT_ONE_ENTRY.search(line.removeprefix(mark)):
            raise ValueError(f"line {number} holds {sign[0]!r}. Write one bare entry on each line")
        if not (entry := squeeze(line.removeprefix(mark))):
            raise ValueError(f"line {number} has nothing to match")
        entries[mark].append(entry)
    return {mark: _Entries(each) for mark, each in entries.items()}
