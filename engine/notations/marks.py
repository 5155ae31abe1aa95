"""What people use each mark for. Letters are listed in lower case, and words as they are spelt."""

import re

# A cell in which nothing is written.
EMPTY = " "
NUMBERS = frozenset("12345678")

MINES = frozenset([*"*xm@💣💥✹✱✳☼¤⚫🧨☠💀", "9", "-1", "true"]) | {
    ":bomb:",
    ":boom:",
    ":collision:",
    ":mine:",
    ":skull:",
}
FLAGS = frozenset([*"fp!🚩⚑⚐🏴🏳🏁⛳►▶"]) | {
    ":flag:",
    ":triangular_flag_on_post:",
    ":triangular_flag:",
    ":flag_black:",
    ":flag_white:",
}
# Marks for a cell with nothing to show, whether it is safe, blank or hidden.
PLAIN = frozenset([*".-_·•∙⋅", "e", "false"])
# Marks that are never a mine in a layout, and never open in a position.
COVERED = frozenset([*"?hu❓❔", "none", "null", "nan", ":question:", ":grey_question:"])
# Marks that may be anything: a mine or a safe cell, hidden or blank.
TILES = frozenset("#o■□▢▪▫◼◻◾◽█▓▒░⬛⬜🟦🟩🟫🟪🟨🟧🔲🔳") | {
    f":{colour}_{shape}:"
    for colour in ("white", "black", "blue", "green", "brown", "purple")
    for shape in ("square", "large_square", "medium_square", "square_button")
}

LETTERS = frozenset("xmfpehuobXMFPEHUOB")
_WORD = re.compile(r"[^\W\d_]{3,}")


def has_words(line: str) -> bool:
    """Whether it has letters that can hardly be a row of marks."""
    return len(set("".join(_WORD.findall(line))) - LETTERS) > 1
