"""Texts that are nearly boards: in our own notation with slips, and in any with damage."""

from tests.support import notations

_NOISE = [
    *".*xFf0189 ,;\t\r\n\"'`q#-|+[](){}:?&=%\\/",
    *"\x00\x1b\x85\ufeff\ud800\udfff\ue000\u202e\u2026\u0301\u0663\xb2\u0130\U0001f4a3\u2502\u20e3",
    *("||", "-1", ":one:", "```", "9x9", "0x0", "\n\n", "b=", "m=", "99 mines\n", "1 2 3\n"),
    "Start at row 0, column 999\n",
]
_TITLES = ["My board", "Expert", "# saved 2026-01-10 10:21", "Board no. 2\n=====", "sep=;", "test"]
_TITLES += ["Corner of my 30x16 game", "Expert, 99 mines", "Expert 30x16"]


def damaged(rng, text):
    for _ in range(rng.randint(1, 4)):
        at, lines = rng.randint(0, len(text)), text.split("\n")
        match rng.randrange(8):
            case 0:
                text = rng.choice([text[:at], text[at:]])
            case 1:
                lines.insert(rng.randrange(len(lines)), rng.choice(lines))
                text = "\n".join(lines)
            case _:
                noise = rng.choice(_NOISE) * rng.choice([0, 1, 1, 1, 2, 70])
                text = text[:at] + noise + text[at + rng.randint(0, 2) :]
    return text


def plain_layout(rng):
    """A text whose digits may be missing or wrong, and its rows."""
    solution = notations.random_solution(rng, (rng.choice([4, 13, 60]), rng.choice([4, 13, 40])))
    mine, safe = rng.choice(["*", "x", "X", "M", "*xm"]), rng.choice([".", "o", "0", ".o"])
    kept, wrong = rng.choice([(0, 0), (1, 0), (0.5, 0), (1, 0.1), (1, 1)])

    def written(cell):
        if cell == "*":
            return rng.choice(mine)
        if rng.random() >= kept:
            return rng.choice(safe)
        return rng.choice("0123456789") if rng.random() < wrong else cell

    rows = ["".join(map(written, row)) for row in solution]
    return _padded(rng, rows), notations.layout_of(solution)


def plain_position(rng):
    """A text that may be impossible, and its rows."""
    solution = notations.random_solution(rng, (rng.choice([4, 13, 60]), rng.choice([4, 13, 40])))
    wrong = rng.choice([0, 0, 0.05])
    rows = notations.random_position(rng, solution)
    rows = [
        "".join(rng.choice(".F012345678") if rng.random() < wrong else c for c in row)
        for row in rows
    ]
    return _padded(rng, rows), rows


def _padded(rng, rows):
    gap, indent = (
        rng.choice(["", "", "", " ", "  ", "\t", ",", "; "]),
        rng.choice(["", "", " ", "    "]),
    )
    quote, end = rng.choice(["", "", "", '"']), rng.choice(["", "", " ", gap])
    lines = [
        indent + quote + (quote + gap + quote if gap else "").join(row) + quote + end
        for row in rows
    ]
    size = f"{len(rows[0])}x{len(rows)}"
    lines[:0] = rng.choice([[], [], [], [""], [size], [rng.choice(_TITLES)]])
    lines = rng.choice([lines, lines, ["```", *lines, "```"], [*lines, "", ""]])
    return rng.choice(["\n", "\n", "\r\n", "\n\n"]).join(lines)
