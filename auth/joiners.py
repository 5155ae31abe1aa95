"""Joiners and variation selectors: invisible, but part of the spelling of some words and emoji.

The places for joiners in words are those of RFC 5892, appendix A, with one more before a virama.
"""

import regex

_ANY = regex.compile(r"[\p{Join_Control}\p{Variation_Selector}]")
_NEEDED = regex.compile(
    r"""
    # Between two letters that would otherwise join, as Persian's half-space is.
      (?<= [\p{jt=L}\p{jt=D}] \p{jt=T}* ) \u200c (?= \p{jt=T}* [\p{jt=R}\p{jt=D}] )
    # Beside a virama, to choose the shape of a conjunct.
    | (?<= \p{L} \p{M}* \p{ccc=Virama} ) [\u200c\u200d]
    | (?<= \p{L} \p{M}* ) \u200d (?= \p{ccc=Virama} )
    # Between the parts of one emoji.
    | (?<= \p{Extended_Pictographic} [\ufe0f\p{Emoji_Modifier}]? ) \u200d
      (?= \p{Extended_Pictographic} )
    # To draw a symbol as text or as emoji, and in a keycap.
    | (?<= \p{Extended_Pictographic} ) [\ufe0e\ufe0f]
    | (?<= [0-9\#*] ) \ufe0f (?= \u20e3 )
    # To choose a form of a Han character or a Mongolian letter.
    | (?<= \p{Unified_Ideograph} ) [\ufe00-\ufe02\U000e0100-\U000e01ef]
    | (?<= (?= \p{L} ) \p{Script=Mongolian} ) [\u180b-\u180d\u180f]
    """,
    regex.VERBOSE,
)


def without_any(text: str) -> str:
    return _ANY.sub("", text)


def without_needed(text: str) -> str:
    """Leaves those that are out of place."""
    return _NEEDED.sub("", text)
