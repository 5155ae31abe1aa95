"""What a member, a group or an API token may be called."""

import unicodedata
from typing import Literal

import regex

from ..engine.refusal import RefusalCode, Refused
from . import joiners

_FORBIDDEN = (
    (regex.compile(r"\p{Bidi_Control}"), "changes the direction of text"),
    (regex.compile(r"[\p{Cc}\p{Zl}\p{Zp}]"), "is a control character"),
    # The last two are the empty Braille pattern and the null notehead, which draw nothing.
    (regex.compile(r"[\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\U0001D159]"), "is invisible"),
    (regex.compile(r"^\p{M}"), "is an accent with no letter to go on"),
)
_SEPARATOR = regex.compile(r"[\s\p{Dash}\p{Pc}\p{Default_Ignorable_Code_Point}.'\u2018\u2019]")
_ACCENT = regex.compile(r"[\u0300-\u036f]")
# Far longer than any name or password, in any of its forms.
_LONGEST_NORMALIZED = 2000


def normalize(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Leaves very long text as it is: the work grows with the square of a run of accents."""
    return unicodedata.normalize(form, text) if len(text) <= _LONGEST_NORMALIZED else text


def member_name(typed: str) -> str:
    return _checked(typed, "A name", shortest=2, longest=24)


def group_name(typed: str) -> str:
    return _checked(typed, "A group's name", shortest=2, longest=24)


def token_name(typed: str) -> str:
    return _checked(typed, "A token's name", shortest=1, longest=60)


def fold(name: str) -> str:
    """Names that fold to the same text belong to one member."""
    # Folding the case can undo the normal form, so it is taken again.
    folded = normalize("NFKC", normalize("NFKC", joiners.without_any(name)).casefold())
    return " ".join(folded.split())


def fold_accents(text: str) -> str:
    """Folds, and drops accents too, for a search."""
    return _ACCENT.sub("", unicodedata.normalize("NFD", fold(text)))


def squeeze(text: str) -> str:
    """Folds, and drops what differs when text is typed again or pasted: spaces, dashes and such."""
    return _SEPARATOR.sub("", fold(text))


def fold_if_valid(typed: str) -> str | None:
    """For looking a member up. No member has a name that would be refused."""
    folded = fold(typed)
    return folded if folded.isprintable() else None


def _checked(typed: str, subject: str, shortest: int, longest: int) -> str:
    name = normalize("NFC", typed.strip())
    # What is invisible takes up room, but cannot make a name long enough.
    visible = name if len(name) > longest else joiners.without_needed(name)
    if not shortest <= len(visible) <= longest:
        raise Refused(
            RefusalCode.INVALID_INPUT,
            f"{subject} is {shortest} to {longest} characters long,"
            f" and this one has {len(visible)}.",
        )
    faults = [(found[0], why) for pattern, why in _FORBIDDEN if (found := pattern.search(visible))]
    faults += [
        (character, "is not a known character")
        for character in visible
        if unicodedata.category(character) in {"Cs", "Co", "Cn"}
    ]
    if faults:
        character, why = faults[0]
        raise Refused(
            RefusalCode.INVALID_INPUT, f"{subject} cannot hold U+{ord(character):04X}, which {why}."
        )
    return name
