"""Takes off what chat programs and programming languages wrap a board in.

What is left has a line for each row, and one character for each cell.
"""

import re
from dataclasses import dataclass

from .marks import has_words

# Stands for any piece of box drawing but an upright one.
BOX_RULE = "\u2500"
UNREADABLE = "\ufffd"

_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\u20e3"
_SPACES = "\x0b\x0c\xa0\u2002\u2003\u2007\u2009\u202f\u2800\u3000"
_PLAINER: dict[int, str] = (
    dict.fromkeys([*range(9), *range(0x0E, 0x20), *range(0x7F, 0xA0)], UNREADABLE)
    | {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
    | {0x1F1E6 + index: chr(ord("A") + index) for index in range(26)}
    | dict.fromkeys(range(0x2500, 0x2580), BOX_RULE)
    | dict.fromkeys(map(ord, "│┃║┆┇┊┋╎╏¦"), "|")
    | dict.fromkeys(map(ord, _INVISIBLE), "")
    | dict.fromkeys(map(ord, _SPACES), " ")
    | dict.fromkeys(map(ord, "\x85\u2028\u2029"), "\n")
    | dict.fromkeys(map(ord, "\u2018\u2019\u201c\u201d'"), '"')
    | dict.fromkeys(map(ord, "\u2212\u2013\u2014"), "-")
    | {0x2026: "...", 0x2573: "\u2573", 0x1F51F: "10"}
)
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
# Lone surrogates, and the private characters that stand for words below.
_RESERVED = re.compile("[\ud800-\uf8ff]")
_FIRST_STAND_IN, _MOST_STAND_INS = 0xE000, 64

_FENCE = re.compile(r'^[ \t]*```\w*[ \t]*(?:\n|\Z)|"""\n?', re.MULTILINE)
_SEPARATOR_HINT = re.compile(r'\A"?sep=."?\n')
_TAG = r"\[/?(?:code|pre|quote|spoiler|center|color|font|size)(?:=[^\[\]\n]{1,40})?\]"
_FORUM_TAGS = re.compile(rf"^(?:{_TAG}){{1,4}}(?:\n|\Z)|{_TAG}", re.MULTILINE | re.IGNORECASE)
_QUOTATION = re.compile(r"^>(?: |$)", re.MULTILINE)
_ROW_WORD = re.compile(
    r"^(\|? ?)[ \t]{0,20}(?:row ?(?=[0-9])|r(?=[0-9]{1,2}[ \t:|,;]))",
    re.MULTILINE | re.IGNORECASE,
)
_COLUMN_WORD = re.compile(r"\b(?:c|col ?|column ?)(?=[0-9]{1,2}\b)", re.IGNORECASE)
_FIRST_COLUMNS = re.compile(r"\b(c|col ?|column ?)1[ \t|,;]{1,9}\1[2]\b", re.IGNORECASE)
_ESCAPE = re.compile(r"\\(?=[*_#.-])")
_BOLD_LABEL = re.compile(r"(?<=\| )\*\*([RrCc]?\w{1,2})\*\*(?= {1,9}\|)")
_SPOILER = re.compile(r"\|\|([^|\n]{1,60})\|\||>!([^!\n]{1,60})!<")

_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHORTCODES = {f":{name}:": str(digit) for digit, name in enumerate(_DIGIT_NAMES)} | {
    ":keycap_ten:": "10",
    **{f":regional_indicator_{letter}:": letter for letter in "abcdefghijklmnopqrstuvwxyz"},
}
_SHORTCODE = re.compile(r"<a?(:\w{1,40}:)[0-9]{1,24}>|:[a-z]\w{0,39}:")
_WORD = re.compile(
    r'(?<![^\s,;|"\[({])(?:(?i:true|false|none|null|nan)|-[1-9])(?![^\s,;|"\])}])(?<!^..$)',
    re.MULTILINE,
)
_DASH_AS_CELL = re.compile(r"--|[0-9]-|-[0-9]{2}")
_FLOAT = re.compile(r"(?<![^\s,;\[({])(-?[0-9])\.0{0,20}(?:e\+00)?(?![^\s,;\])}])")

_DECLARATION = re.compile(r"^[^\n=]{1,80}=(?=\s{0,9}[\w. ]{0,20}[\[({\"\n])", re.MULTILINE)
_ARRAY_CALL = re.compile(r"\b(?:np\.|numpy\.)?(?:array|tensor)(?=\()|\bdtype=[\w.\"<]{1,20}")
_COMMENT = re.compile(r"(?<=[\]}]),? {1,20}(?:#|//) ?[A-Za-z]{3}[^\n]*")
_ASIDE = re.compile(r'[\[(]([^\[\](){}"\n]{2,80})[\])]')
_WORDS_OR_SIZE = re.compile(r"[^\W\d_xXoO][^\W\d_]|[0-9] ?[x\u00d7] ?[0-9]")
_TRAILING_COMMA = re.compile(r",(?: ?|[ \t]*\n\s*)\Z")
_BRACKETED_LABEL = re.compile(r"^( *)[\[(]( ?\w{1,2})[\])](?= +[^\s\[(])", re.MULTILINE)
_BRACKETED_CELLS = re.compile(r"(?:\[[^\[\]\n,]{1,3}\] ?){2,}")
_INNERMOST = re.compile(r"(^ *\w{1,2}:? *)?[\[({]([^\[\](){}]*)[\])}]", re.MULTILINE)
_BRACKETS = dict.fromkeys(map(ord, "[](){}"), "\n")
_QUOTED = re.compile(r'"([^"\n]*)"')
_LISTED_ROW = re.compile(r'[\[({][^\[\](){}]{4,}[\])}]|(?<![^\s,\[({])"[^"\n,]{2,}"')
_ROW_BREAKS = ("\\n", "/", ";", ",")


@dataclass(frozen=True, slots=True)
class Cleaned:
    lines: list[str]
    # The words, such as "-1" and ":bomb:", by the character that stands for each.
    words: dict[str, str]
    # Whether brackets or quotes showed just where each row begins and ends.
    is_listed: bool


def clean(text: str) -> Cleaned:
    text = _COLOUR.sub("", text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = _without_markup(_RESERVED.sub(UNREADABLE, text).translate(_PLAINER))
    stand_ins: dict[str, str] = {}

    def stand_in(found: re.Match[str]) -> str:
        word = found[found.lastindex or 0]
        if word in _SHORTCODES:
            return _SHORTCODES[word]
        if word not in stand_ins and len(stand_ins) == _MOST_STAND_INS:
            return UNREADABLE
        return stand_ins.setdefault(word, chr(_FIRST_STAND_IN + len(stand_ins)))

    lines = map(_without_decimals, _SHORTCODE.sub(stand_in, text).split("\n"))
    text = "\n".join(
        line if _DASH_AS_CELL.search(line) else _WORD.sub(stand_in, line) for line in lines
    )
    text = "\n".join(map(_without_asides, _COMMENT.sub("", text).split("\n")))
    is_listed = len(_LISTED_ROW.findall(text)) > 1
    lines = _unquoted(_without_brackets(text)).removesuffix("\n").split("\n")
    words = {mark: word for word, mark in stand_ins.items()}
    return Cleaned(_rows_of_one_line(lines), words, is_listed)


def _without_markup(text: str) -> str:
    text = _FENCE.sub("", _SEPARATOR_HINT.sub("", text)).replace("`", "")
    text = _FORUM_TAGS.sub("", _QUOTATION.sub("", text))
    text = _without_label_words(_BOLD_LABEL.sub(r"\1", _ESCAPE.sub("", text)))
    shown = _SPOILER.sub(lambda found: (found[1] or found[2]).strip() or " ", text)
    # Otherwise the double bars were empty cells of a table.
    return text if "|" in shown else shown


def _without_label_words(text: str) -> str:
    """Leaves the numbers of labels such as "Row 1" and "C1"."""
    if _FIRST_COLUMNS.search(text):
        text = _COLUMN_WORD.sub(lambda word: " " * len(word[0]), text)
    return _ROW_WORD.sub(r"\1", text)


def _without_asides(line: str) -> str:
    """Brackets in a title, as in "Expert (30x16)", hold no row."""

    def opened(pair: re.Match[str]) -> str:
        return f" {pair[1]} " if _WORDS_OR_SIZE.search(pair[1]) else pair[0]

    return _ASIDE.sub(opened, line) if has_words(line) else line


def _without_decimals(line: str) -> str:
    """In a row of cells "1." is two of them, so only a line with no other dot is changed."""
    if "." not in line:
        return line
    whole, changed = _FLOAT.subn(r"\1", line)
    return (
        whole if "." not in whole[whole.find("[") + 1 :] and changed > ("]" not in line) else line
    )


def _without_brackets(text: str) -> str:
    """Each innermost pair holds a row, however the lines were broken, or else one cell."""
    if not _INNERMOST.search(text):
        return text
    text = _ARRAY_CALL.sub("", _DECLARATION.sub("", text))
    text = _BRACKETED_CELLS.sub(_between_bars, _BRACKETED_LABEL.sub(r"\1 \2 ", text))
    text = _INNERMOST.sub(_on_its_own_line, text).translate(_BRACKETS)
    # One comma is what parted two rows. More are a row of blanks.
    lines = text.split("\n")
    return "\n".join(line for line in lines if line.strip(" \t,;") or line.count(",") > 1)


def _between_bars(cells: re.Match[str]) -> str:
    return "|" + "|".join(cell.strip(" [") for cell in cells[0].split("]")[:-1]) + "|"


def _on_its_own_line(pair: re.Match[str]) -> str:
    label, row = pair[1] or "", _TRAILING_COMMA.sub("", pair[2]).replace("\n", " ").strip()
    # Or the comma after a first cell that is empty would pass for the label's own.
    if label and row.startswith(","):
        label += ","
    return f"\n{label}{row}\n"


def _unquoted(text: str) -> str:
    """Quotes hold either a cell or a whole row, whose ends they then mark as bars would."""
    if '"' not in text:
        return text
    lines: list[str] = []
    for line in text.split("\n"):
        quoted = _QUOTED.findall(line)
        rest = _QUOTED.sub("", line)
        if quoted and min(map(len, quoted)) > 1 and not rest.strip(" \t,;+"):
            rows = (row for each in quoted for row in each.removesuffix("\\n").split("\\n"))
            lines += (f"|{row}|" for row in rows)
        else:
            # Quoted cells with only spaces between them need commas, or an empty one is lost.
            lines.append(
                (",".join(quoted) if quoted and not rest.strip(" ") else line).replace('"', "")
            )
    return "\n".join(lines)


def _rows_of_one_line(lines: list[str]) -> list[str]:
    written = [line.strip() for line in lines if line.strip()]
    if len(written) == 1:
        for row_break in _ROW_BREAKS:
            rows = [row.strip() for row in written[0].removesuffix(row_break).split(row_break)]
            if len(rows) > 1 and min(map(len, rows)) > 1:
                return rows
    return lines
