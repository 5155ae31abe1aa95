"""Writes random boards in random mixes of notations. It shares no code with the readers."""

import hashlib
import json
from dataclasses import dataclass
from string import ascii_lowercase

NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
SIZES = [(9, 9), (8, 8), (16, 16), (30, 16), (60, 40)]


@dataclass
class Sample:
    text: str
    rows: list[str]
    mines: int
    style: str


def near(x, y, width, height):
    return [
        (a, b)
        for a in range(max(0, x - 1), min(width, x + 2))
        for b in range(max(0, y - 1), min(height, y + 2))
    ]


def random_solution(rng, largest=(60, 40)):
    """Rows of * and digits."""
    width, height = rng.randint(3, 13), rng.randint(3, 13)
    if rng.random() < 0.15:
        width, height = rng.choice([*SIZES, (rng.randint(3, 60), rng.randint(3, 40))])
    width, height = min(width, largest[0]), min(height, largest[1])
    cells = [(x, y) for y in range(height) for x in range(width)]
    mines = set(rng.sample(cells, max(1, round(len(cells) * rng.uniform(0.08, 0.25)))))
    counts = dict.fromkeys(cells, 0)
    for mine in mines:
        for cell in near(*mine, width, height):
            counts[cell] += 1
    return [
        "".join("*" if (x, y) in mines else str(counts[x, y]) for x in range(width))
        for y in range(height)
    ]


def layout_of(solution):
    return ["".join("*" if cell == "*" else "." for cell in row) for row in solution]


def random_position(rng, solution):
    width, height = len(solution[0]), len(solution)
    cells = [(x, y) for y in range(height) for x in range(width)]
    safe = [(x, y) for x, y in cells if solution[y][x] != "*"]
    pending, opened = rng.sample(safe, rng.randint(1, 1 + len(safe) // 8)), set()
    while pending:
        x, y = pending.pop()
        if (x, y) not in opened:
            opened.add((x, y))
            pending += near(x, y, width, height) if solution[y][x] == "0" else []
    flagged = rng.choice([0, 0.3, 0.6])

    def shown(x, y):
        if (x, y) in opened:
            return solution[y][x]
        return "F" if solution[y][x] == "*" and rng.random() < flagged else "."

    return ["".join(shown(x, y) for x in range(width)) for y in range(height)]


def random_layout_sample(rng, largest=(60, 40)):
    solution = random_solution(rng, largest)
    rows, mines = layout_of(solution), "".join(solution).count("*")
    if rng.random() < 0.1:
        write = rng.choice([as_mbf, as_game_id, as_link])
        return Sample(write(rows, rng), rows, mines, write.__name__)
    numbered = [{"*": mine, "0": blank} for mine in "*XM#B@" for blank in "0. -_"]
    bare = ["*.", "xo", "X.", "#.", "*0", "@-", "10", "90", "* ", ("-1", "0"), ("true", "false")]
    bare += [("True", "False"), "💣⬜", (":bomb:", ":white_large_square:")]
    marks = rng.choice(
        [
            rng.choice(numbered),
            rng.choice(numbered),
            {"*": rng.choice(["9", "-1"])},
            _all_safe(*rng.choice(bare)),
            _all_safe(*rng.choice(bare)),
            _keycaps(rng) | {"*": rng.choice("💣💥")},
            _shortcodes() | {"*": rng.choice([":boom:", ":bomb:", "<:mine:1234567>"])},
        ]
    )
    return _written(rng, solution, marks, rows, mines)


def random_position_sample(rng, largest=(60, 40)):
    solution = random_solution(rng, largest)
    rows, mines = random_position(rng, solution), "".join(solution).count("*")
    if "." not in "".join(rows):
        return random_position_sample(rng, largest)
    hidden = rng.choice(".?#xH-_■*")
    blank = rng.choice([mark for mark in "000. -" if mark != hidden])
    flag = rng.choice([mark for mark in "FFf!P*⚑" if mark != hidden])
    marks = rng.choice(
        [
            *[{".": hidden, "0": blank, "F": flag}] * 5,
            {".": "-1", "F": "F"},
            _keycaps(rng) | {".": rng.choice(["⬜", "⬜\ufe0f", "🟦", "⬛"]), "F": "🚩"},
            _shortcodes() | {".": ":blue_square:", "F": ":triangular_flag_on_post:"},
        ]
    )
    return _written(rng, rows, marks, rows, mines)


def _all_safe(mine, safe):
    return {"*": mine} | dict.fromkeys("012345678", safe)


def _keycaps(rng):
    ending = rng.choice(["\ufe0f\u20e3", "\u20e3"])
    return {digit: digit + ending for digit in "012345678"}


def _shortcodes():
    return {str(digit): f":{name}:" for digit, name in enumerate(NAMES)}


def _written(rng, source, marks, rows, mines):
    cells = [[marks.get(cell, cell) for cell in row] for row in source]
    used = {cell for row in cells for cell in row}
    writers = [_spaced, _spaced, _spaced, _delimited, _boxes, _markdown, _array]
    if all(len(cell) == 1 or not cell.lstrip("-").isalnum() for cell in used):
        writers += [_compact, _compact, _compact]
    if all(len(cell) == 1 for cell in used):
        writers += [_quoted_rows]
    if any(not cell.isascii() or ":" in cell for cell in used) and " " not in used:
        writers += [_spoilers] * 3
    if all(cell.lstrip("-").isdecimal() or cell in ("True", "False") for cell in used):
        writers += [_numpy] * 2
    if marks.get("1") == " ":
        writers = [_boxes, _markdown, _array, _quoted_rows]
    write = rng.choice(writers)
    lines = write(cells, rng)
    size = f"{len(rows[0])}x{len(rows)}"
    titles = [f"{size}x{mines}", "My board", f"Custom {size}, {mines} mines", f"Mines: {mines}"]
    title = [rng.choice(titles)] if rng.random() < 0.25 else []
    # Blanks that are only around the board cannot be told from indentation, without its size.
    inside = [each for row in cells if (each := "".join(row).strip())]
    if " " in used and not any(" " in row for row in inside):
        title = [f"Custom {size}"]
    # Nothing is left of blanks at the right or the foot once trailing spaces are lost.
    ends_in_blanks = all(row[-1] == " " for row in cells) or set(cells[-1]) == {" "}
    if rng.random() < 0.5 and not ends_in_blanks:
        lines = [line.rstrip(" ") for line in lines]
    lines = title + lines
    if rng.random() < 0.15:
        lines = ["```text", *lines, "```"]
    text = rng.choice(["\n", "\n", "\r\n"]).join([*lines, *[""] * rng.randint(0, 1)])
    return Sample(text, rows, mines, write.__name__)


def _labels(rng, count):
    letters = [*ascii_lowercase, *(a + b for a in "ab" for b in ascii_lowercase)][:count]
    first = rng.randint(0, 1)
    numbers = [str(n) for n in range(first, first + count)]
    labels = rng.choice([numbers, numbers, numbers, letters, [each.upper() for each in letters]])
    return labels[::-1] if rng.random() < 0.15 else labels


def _with_labels(cells, rng, sides=True):
    """The cells, with labels as further cells on some sides."""
    top, left = rng.random() < 0.5, rng.random() < 0.5
    bottom, right = (sides and rng.random() < 0.12 for _ in range(2))
    across, down = _labels(rng, len(cells[0])), _labels(rng, len(cells))
    rows = [[label] * left + row + [label] * right for label, row in zip(down, cells, strict=True)]
    header = [""] * left + across + [""] * right
    return [header] * top + rows + [header] * bottom


def _spaced(cells, rng):
    table = _with_labels(cells, rng)
    room = max(len(cell) for row in table for cell in row) + rng.choice([0, 0, 1])
    room = min(room, 5)
    return [" ".join(cell.rjust(room) for cell in row) for row in table]


def _compact(cells, rng):
    lines, width = ["".join(row) for row in cells], len(cells[0])
    left, right = rng.choice([("", ""), ("", ""), ("|", "|"), ("│", "│")])
    lines = [left + line + right for line in lines]
    if left:
        rule = f"+{'-' * width}+" if left == "|" else f"┌{'─' * width}┐"
        lines = [rule, *lines, rule]
    margin = 0
    if rng.random() < 0.4:
        down, gap = iter(_labels(rng, len(cells))), rng.choice([" ", ": "])
        margin = 2 + len(gap)
        is_rule = [bool(left) and index in (0, len(lines) - 1) for index in range(len(lines))]
        lines = [
            " " * margin + line if ruled else f"{next(down):>2}{gap}{line}"
            for line, ruled in zip(lines, is_rule, strict=True)
        ]
    if rng.random() < 0.4:
        first, indent = rng.randint(0, 1), " " * (margin + len(left))
        numbers = range(first, first + width)
        header = ["".join(str(n % 10) for n in numbers)]
        if numbers[-1] > 9 and rng.random() < 0.7:
            zero = rng.choice("0 ")
            header.insert(0, "".join(str(n // 10 or zero) for n in numbers))
        lines = [indent + line for line in header] + lines
    return lines


def _delimited(cells, rng):
    delimiter = rng.choice([",", ", ", ";", "\t"])
    return [delimiter.join(cell.strip() for cell in row) for row in _with_labels(cells, rng)]


def _boxes(cells, rng):
    bar, dash, joint = rng.choice(["|-+", "│─┼", "║═╬"])
    table = _with_labels(cells, rng)
    lines = [rule := joint + (dash * 4 + joint) * len(table[0])]
    for row in table:
        lines += [bar + "".join(f"{cell:>3} {bar}" for cell in row), rule]
    return lines


def _markdown(cells, rng):
    table = _with_labels(cells, rng, sides=False)
    if len(table) == len(cells) and rng.random() < 0.5:
        table.insert(0, [""] * len(table[0]))
    lines = ["| " + " | ".join(row).replace("*", rng.choice(["*", "\\*"])) + " |" for row in table]
    lines.insert(1, "|" + rng.choice(["---|", ":-:|", " --- |"]) * len(table[0]))
    return lines


def _array(cells, rng):
    quote = rng.choice("\"'")
    opening, closing = rng.choice(["[]", "[]", "{}", "()"])

    def value(cell):
        is_bare = cell.lstrip("-").isdecimal() or cell.lower() in ("true", "false")
        return cell if is_bare else quote + cell + quote

    gap = rng.choice([",", ", ", ", ", ",\n    "])
    rows = [opening + gap.join(map(value, row)) + closing for row in cells]
    name = rng.choice(["", "", "board = ", "const grid = ", "int b[40][60] = "])
    return (name + opening + rng.choice([", ", ",\n "]).join(rows) + closing).split("\n")


def _quoted_rows(cells, rng):
    return json.dumps(
        list(map("".join, cells)), indent=rng.choice([None, 2]), ensure_ascii=False
    ).split("\n")


def _numpy(cells, rng):
    point = "." if rng.random() < 0.3 and cells[0][0][-1].isdecimal() else ""
    room = max(len(cell) for row in cells for cell in row)
    rows = [[cell.rjust(room) + point for cell in row] for row in cells]
    gap, around = rng.choice([("", "{}"), (",", "array({}, dtype=int8)")])
    wrapped = (
        f"{gap}\n  ".join(f"{gap} ".join(row[at : at + 24]) for at in range(0, len(row), 24))
        for row in rows
    )
    return around.format("[[" + f"]{gap}\n [".join(wrapped) + "]]").split("\n")


def _spoilers(cells, rng):
    gap = rng.choice(["", " "])
    return [gap.join(f"||{cell}||" for cell in row) for row in cells]


def _bits(rows):
    return "".join(rows).replace("*", "1").replace(".", "0")


def _digits(bits, each):
    bits += "0" * (-len(bits) % each)
    places = range(0, len(bits), each)
    return "".join(("0123456789" + ascii_lowercase)[int(bits[at : at + each], 2)] for at in places)


def as_mbf(rows, rng):
    mines = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"]
    data = bytes([len(rows[0]), len(rows), *divmod(len(mines), 256)]) + b"".join(map(bytes, mines))
    return rng.choice([data.hex(" "), data.hex(" ").upper(), data.hex()])


def as_game_id(rows, rng):
    bits, mask = _bits(rows), rng.choice("mu")
    if mask == "m":
        data = bytearray.fromhex(_digits(bits + "0" * (-len(bits) % 8), 4))
        half = len(data) // 2
        for target, seed in (
            (range(half), slice(half, None)),
            (range(half, len(data)), slice(half)),
        ):
            key = bytes(data[seed])
            hashes = b"".join(hashlib.sha1(key + str(n).encode()).digest() for n in range(9))
            for at, byte in zip(target, hashes, strict=False):
                data[at] ^= byte
        bits = "".join(f"{byte:08b}" for byte in data)[: len(bits)]
    y, x = divmod("".join(rows).index("."), len(rows[0]))
    return f"{len(rows[0])}x{len(rows)}:{x},{y},{mask}{_digits(bits, 4)}"


def as_link(rows, rng):
    width, height = len(rows[0]), len(rows)
    size = {(9, 9): "1", (16, 16): "2", (30, 16): "3"}.get((width, height))
    size = size or f"{width}{height:0{len(str(width))}}"
    site = rng.choice(["", "?", "https://example.org/zini/?", "https://example.org/#/editor?"])
    return f"{site}b={size}&m={_digits(_bits(rows), 5)}"
