from random import Random

import pytest

from surefoot.engine.reading import read_layout, read_position
from surefoot.engine.refusal import RefusalCode, Refused
from surefoot.engine.rows import layout_rows, solution_rows
from surefoot.engine.solver import Position

LAYOUT = ["*....", "..*..", "...**"]
PLAIN = "\n".join(LAYOUT)


def refusal_of(read, *arguments):
    with pytest.raises(Refused) as raised:
        read(*arguments)
    assert raised.value.refusal.code is RefusalCode.INVALID_INPUT
    return raised.value.refusal.message


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        *(end.join(LAYOUT) + end for end in ("\r\n", "\r", "\r\r\n", "  \n\t", "\u2028")),
        *("\n".join(gap.join(row) for row in LAYOUT) for gap in (" ", "\t", ",", "; ", "\xa0")),
        f"\ufeff\n  \n{PLAIN}\n\n",
        f"```text\n{PLAIN}\n```",
        "Xoooo\nOOmoo\n012Mx",
        '"*",".",".",".","."\n.,.,*,.,.,\n.,.,.,*,*\n,,,,',
        "*\u2026.\n..\uff0a..\n\u2026**",
        "*.. ..\n..* ..\n... **",
        "\n".join("\t" + "\t".join(row) for row in LAYOUT),
    ],
)
def test_a_layout_is_read_however_it_was_pasted(text):
    board = read_layout(text)
    assert (layout_rows(board), board.mine_count, board.opened) == (LAYOUT, 4, 0)


@pytest.mark.parametrize(
    "title",
    [
        "My board",
        "Tiles",
        "Expert 5x3, 4 mines",
        "# saved 2026-01-10 10:21",
        "5x3",
        "5 3 4",
        "Board no. 2\n===========",
        "sep=;",
        "\u5730\u96f7\u539f",
    ],
)
def test_a_title_is_passed_over(title):
    board = read_layout(PLAIN)
    assert read_layout(f"{title}\n{PLAIN}") == board
    assert read_layout("\n".join([title, *solution_rows(board)])) == board


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("*..q.\n" + PLAIN, 'Line 1, column 4: "q" is not a cell'),
        ("*.qw.\n" + PLAIN, "Line 1, column 3"),
        ("?????\n" + PLAIN, "Line 1, column 1"),
        ("abdce\n" + PLAIN, "Line 1, column 1"),
        ("*.... oops\n" + PLAIN, "Line 1, column 9"),
        ("*,NaN,.,.,.\n" + PLAIN, "Line 1, column 3"),
        ("*...\n" + PLAIN, "Line 1 has 4 cells, but line 2 has 5"),
        ("1x1\n1110\n0000", "The text says that the board is 1 by 1, but it is 4 by 2"),
        ("\ufeffTitle\r\n\r\n  *..\r\n  . \x00 .", "Line 4, column 5: the character U+0000"),
        ("\ufeff*\ud800.\n...", "Line 1, column 2: the character U+D800"),
        ("Title\n#..*\n....", "Line 2, column 1"),
        (PLAIN + "\n*.... oops", "Line 4, column 9"),
        (PLAIN + "\n.", "Line 4 has 1 cell,"),
        ("*,,1\n1,,*", "Line 1, column 3: a cell is empty"),
        ("*,1,\n,*,1", "Line 2, column 1: a cell is empty"),
        ("\t1\t*\t1\n1\t2\t2\t\n*\t1\t1\t", "Line 1, column 1: a cell is empty"),
        ("\t*\t1\t\n\t\t*\t1", "Line 2, column 1: a cell is empty"),
        ("*,1.0\n1.0,*", "Line 1, column 3: a cell must be one character"),
        ("*" + "." * 60, "Line 1 has 61 cells, but a board is at most 60 wide"),
        ("\n" + "*.\n" * 41, "Line 42 is row 41, but a board is at most 40 high"),
        ("." * 60_000, "too long"),
        (" \n\n", "no board"),
        ("..\n..", "no mine"),
        ("**\nxm", "no safe cell"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_faulty_layout_is_refused_with_the_place_as_the_user_sees_it(text, message):
    assert message in refusal_of(read_layout, text)


@pytest.mark.parametrize("width", range(2, 13))
@pytest.mark.parametrize("cells", ["*.", "xo", "*10"])
@pytest.mark.parametrize(
    "title", ["My room", "Good morning", "Hard one...", "**My board**", "*** Board ***", "test"]
)
def test_an_ordinary_title_is_passed_over_however_narrow_the_board(title, cells, width):
    board = "\n".join([(cells * width)[:width]] * 3)
    assert read_layout(f"{title}\n{board}") == read_layout(board)


def test_a_number_in_a_title_is_passed_over_unless_it_could_be_a_row():
    assert layout_rows(read_layout("Game 100\n*100\n1100")) == ["*...", "...."]
    assert "Line 1, column 1" in refusal_of(read_layout, "Game 100\n*10\n110")


@pytest.mark.parametrize("first", ["Xoqo", "Xoq ooq", "Top xooo", "*Qw*", "abdc", "xo"])
def test_a_first_line_that_may_be_a_row_is_refused_with_a_word_on_titles(first):
    message = refusal_of(read_layout, f"{first}\nXooo\nooxo")
    assert message.endswith(" If line 1 is a title, remove it.")


def test_a_later_line_is_not_taken_for_a_title():
    assert "title" not in refusal_of(read_layout, "xooo\nooqo")


def test_the_largest_layout_is_read():
    assert read_layout(("*, " + "., " * 59 + "\r\n") * 40).mine_count == 40


def test_a_position_is_read_as_leniently():
    rows = ["\ufeffMy game\r", "", "  . f . .\r", "  1 2 2 1\n", "  0,0,0,0", ""]
    assert read_position(rows, 2) == Position([".F..", "1221", "0000"], 2)


@pytest.mark.parametrize(
    ("rows", "mines", "message"),
    [
        (["...", "11"], 1, "Line 2 has 2 cells"),
        (["..\r\n", "..\r\n", "19"], 1, 'Line 3, column 2: "9"'),
        (["\t1\t.", "1\t.\t", ""], 1, "Line 1, column 1: a cell is empty"),
        ([".q.", "111"], 1, "Line 1, column 2"),
        (["." * 61], 1, "at most 60 wide"),
        ([], 1, "no board"),
        (["..", "11"], -1, "negative"),
    ],
)
def test_a_faulty_position_is_refused(rows, mines, message):
    assert message in refusal_of(read_position, rows, mines)


@pytest.mark.parametrize(
    "read",
    [read_layout, lambda text: read_position(text.split("\n"), 2)],
    ids=["layout", "position"],
)
def test_any_text_is_read_or_refused_in_a_short_message_that_can_be_sent(read):
    rng, outcomes = Random(0), set()
    noise = '.*xFf0189 ,;\t\r\n"`q\x00\x1b\x85\ufeff\ud800\udfff\u202e\u2026\u0301\u0663\U0001f4a3'
    for _ in range(1000):
        text = list(rng.choice([PLAIN, "Title\n.,F,.\n1,2,1", "3x2\n...\n121", ""]))
        for _ in range(rng.randint(1, 4)):
            at = rng.randint(0, len(text))
            text[at : at + rng.randint(0, 2)] = rng.choice(noise) * rng.choice([1, 1, 2, 70])
        try:
            outcomes.add(read("".join(text)).grid.width <= 60)
        except Refused as refused:
            outcomes.add(refused.refusal.code)
            outcomes.add(len(str(refused).encode()) < 400 and str(refused).isprintable())
    assert outcomes == {True, RefusalCode.INVALID_INPUT}
