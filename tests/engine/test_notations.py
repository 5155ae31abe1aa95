import json
from pathlib import Path
from random import Random

import pytest

from surefoot.engine.dealing import no_guess_board
from surefoot.engine.grid import Grid
from surefoot.engine.notations.readings import Mark, Meaning
from surefoot.engine.openings import layout_with_opening, needs_no_guess
from surefoot.engine.reading import layout_reading, position_reading, read_layout, read_position
from surefoot.engine.refusal import RefusalCode, Refused
from surefoot.engine.rows import layout_rows, live_rows
from surefoot.engine.solver import analyse
from tests.engine.test_reading import refusal_of
from tests.support import notations

PASTES = list(map(json.loads, Path(__file__).with_name("pastes.jsonl").read_bytes().splitlines()))
CORNERS = "..*/.../*.."


def layout(text):
    return "/".join(layout_rows(read_layout(text)))


def position(text, mines=1):
    return "/".join(read_position(text.split("\n"), mines).rows)


@pytest.mark.parametrize("paste", PASTES, ids=lambda paste: paste["notation"])
def test_each_sample_is_read(paste):
    read = layout if paste["kind"] == "layout" else lambda text: position(text, paste["mines"])
    assert read(paste["text"]) == "/".join(paste["rows"])


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("*1 1*", "*...*"),
        ("*1 1*\n11 11\n     ", "*...*/...../....."),
        ("1*\n11\n\n11\n*1", ".*/../../../*."),
        ('"..*", "...", "*.."', CORNERS),
        ("..*;...;*..", CORNERS),
        ("..*/.../*..", CORNERS),
        ("[ ][1][*]\n[1][2][1]\n[*][1][ ]", CORNERS),
        ("[0 0 1; 0 0 0; 1 0 0]", CORNERS),
        ("a = np.array([[0., 0., 1.],\n [0., 0., 0.],\n [1., 0., 0.]])", CORNERS),
        ('{"mines": 2, "board": [[0,0,1],[0,0,0],[1,0,0]]}', CORNERS),
        ("#####\n#..*#\n#...#\n#*..#\n#####", CORNERS),
        ("Row 1: . . *\nRow 2: . . .\nRow 3: * . .", CORNERS),
        ("1. . . *\n2. . . .\n3. * . .", CORNERS),
        ("[1] . . *\n[2] . . .\n[3] * . .", CORNERS),
        ("y\\x 0 1 2\n0   . . *\n1   . . .\n2   * . .", CORNERS),
        ("0 1 2 3\n1 . . *\n2 . . .\n3 * . .", CORNERS),
        ("abc\n..*\n...\n*..\nYour move:", CORNERS),
        ("sep=;\nA;B;C\n0;1;-1\n1;2;1\n-1;1;0", CORNERS),
        ("My board,,\n,,\nA,B,C\n0,1,-1\n1,2,1\n-1,1,0", CORNERS),
        ("A B C D\n  1 * 1\n  1 1 1", "..*./...."),
        ("5x2x1\n19100\n11100", ".*.../....."),
        ("Mines: 1\n#o\noo", "*./.."),
        ("3 3 2\n01*\n121\n*10", CORNERS),
        ("> \x1b[31m..*\x1b[0m\n> ...\n> *..", CORNERS),
        (">!0!< >!1!< >!💣!<\n>!1!< >!2!< >!1!<\n>!💣!< >!1!< >!0!<", CORNERS),
        ("0x03, 0x03, 0x00, 0x02,\n0x02, 0x00, 0x00, 0x02", CORNERS),
        ("https://example.org/mines.html#3x3%3A1%2C1%2Cu220", CORNERS),
        ("https://example.org/?b=33&m=0000\n..*\n...\n*..", CORNERS),
        # Tatham's own example of the mask: 1234567 is written as 07fa650.
        ("7x4:m07fa650", "...*..*/...**.*/...*.*./**..***"),
        ("1010\n0001\n0000", "*.*./...*/...."),
        # Our own notation: digits are not checked, and a few that count up are no labels.
        ("1*.\n2*.\n3*.", ".*./.*./.*."),
        ("8 * 0\n7 7 9", ".*./..."),
        ("  1*\n  11", ".*/.."),
    ],
    ids=ascii,
)
def test_a_layout_is_read(text, rows):
    assert layout(text) == rows


@pytest.mark.parametrize(("code", "size"), [("1", (9, 9)), ("2", (16, 16)), ("3", (30, 16))])
def test_a_link_may_name_a_standard_size(code, size):
    board = read_layout(f"b={code}&m=g{'0' * ((size[0] * size[1] - 1) // 5)}")
    assert (board.grid, board.mines) == (Grid(*size), 1)


@pytest.mark.parametrize(
    "write", [notations.random_layout_sample, notations.random_position_sample]
)
def test_the_largest_board_is_read_in_any_notation(write, monkeypatch):
    rng = Random(0)
    while len((solution := notations.random_solution(rng))[0]) < 60 or len(solution) < 40:
        pass
    monkeypatch.setattr(notations, "random_solution", lambda *_: solution)
    read = layout_reading if write is notations.random_layout_sample else position_reading
    for sample in (write(rng) for _ in range(15)):
        assert list(read(sample.text).board.rows) == sample.rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("07 05 00 07 00 03", "it has 6 bytes where its count of mines calls for 18"),
        ("02 02 00 01 02 00", "a mine at (2, 0), off its 2 by 2 board"),
        ("02 02 00 02 01 00 01 00", "two mines at (1, 0)"),
        ("ff 02 00 01 00 00", "is 255 by 2"),
        ("9x9n10#123456789", "holds a random seed"),
        ("7x5:0,0,m2826ee58", "takes 9 characters of mines, but this game ID has 8"),
        ("3x3:2,0,u220", "row 1, column 3, is not a safe cell"),
        ("3x3n5:1,1,u220", "says 5 mines, but holds 2"),
        ("?b=75&m=1g04oz2", "0-9 and a-v"),
        ("?b=33&m=01", "beyond its last cell"),
        ("?b=33&m=00", "no mine"),
        ("?b=33&m=g0\n?b=33&m=80", "several boards"),
        ("9x9x10\n..*\n...", "says that the board is 9 by 9, but it is 3 by 2"),
        ("Mines: 3\n..@\n...", "says that there are 3 mines, but it shows 1"),
        ("[[0, 1, -1],\n [0, 2, 1]]", 'row 2, column 2, "2" does not agree'),
        ("[[0, 1, -1],\n [0, 1],\n [0, 0, 0]]", "Row 2 has 2 marks, but row 1 has 3"),
        ("0 1 ?\n0 1 ?\n0 1 ?", "do not make a board"),
        ("[0, 0, 1, 0]", "not a cell"),
        ("." * 65_537, "too long"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_layout_is_refused_with_the_cause(text, message):
    assert message in refusal_of(read_layout, text)


@pytest.mark.parametrize(
    ("read", "text", "choices"),
    [
        (position_reading, "| | |\n|--|--|\n| | |\n|1|1|\n|?|?|", {"00/11/..", "00/00/11/.."}),
        (layout_reading, "#o\noo", {"*./..", ".*/**"}),
        (layout_reading, "1 * .\n2 * .", {".*./.*.", "*./*."}),
        (layout_reading, " 111 1*\n 1*1 11", {"......*/..*....", ".....*/.*...."}),
        (position_reading, "x1-\n11-", {"F1./11.", ".10/110"}),
        (position_reading, "1 1  \n? 1  ", {"11/.1", "110/.10"}),
    ],
)
def test_two_readings_are_refused_and_both_are_named(read, text, choices):
    reading = read(text)
    assert {"/".join(choice.rows) for choice in reading.choices} == choices
    assert all(choice.description in reading.outcome.message for choice in reading.choices)


def test_the_player_can_say_what_a_mark_means():
    assert layout_reading("#o\noo").marks == (Mark("o", None, 3), Mark("#", None, 1))
    told = layout_reading("#o\noo", {"#": Meaning.MINE, "absent": Meaning.SAFE})
    assert told.board.rows == ("*.", "..")
    assert told.marks == (Mark("o", Meaning.SAFE, 3), Mark("#", Meaning.MINE, 1))
    assert layout_reading("*x\n..", {"x": Meaning.SAFE}).board.rows == ("*.", "..")
    assert position_reading("01~\n01.", {"~": Meaning.MINE}).board.rows == ("01F", "01.")
    assert position_reading("01~\n01.").marks[-2:] == (
        Mark("~", None, 1),
        Mark(".", Meaning.HIDDEN, 1),
    )


@pytest.mark.parametrize(
    "text", ["1..\n2..\n3..", "123\n...", "1 2 3\n. . .", "4x2\n0123\n....", "01#\n04#", "a b\n8 ?"]
)
def test_an_impossible_position_is_left_for_the_solver_to_refuse(text):
    with pytest.raises(Refused) as raised:
        analyse(read_position(text.split("\n"), 2))
    assert raised.value.refusal.code is RefusalCode.IMPOSSIBLE_POSITION


def test_a_line_with_the_size_makes_the_rows_literal():
    assert position("5x2\n01234\n1....", 3) == "01234/1...."
    assert position("01234\n1....", 3) == "1...."


def test_a_positions_total_is_taken_from_its_text_or_checked_against_it():
    rows = ["3x2x2", "F2H", "12H"]
    assert read_position(rows).mine_count == read_position(rows, 2).mine_count == 2
    assert "says that there are 2 mines, but 4 were given" in refusal_of(read_position, rows, 4)
    assert "total of mines" in refusal_of(read_position, rows[1:])
    assert read_position(["Mines left: 7", *rows[1:]], 2).mine_count == 2
    assert read_position(["Mines: 1", *rows[1:]], 2).mine_count == 2


def test_a_game_id_is_analysed_as_it_stands_after_its_first_click():
    found = read_position(["7x5:0,0,m2826ee58e"])
    assert (found.rows[:3], found.mine_count) == (["0001...", "0012...", "111...."], 7)
    assert "not a position" in refusal_of(read_position, ["?b=75&m=1g04o82"], 7)


@pytest.mark.parametrize("seed", range(5))
def test_a_copied_layout_keeps_its_opening_and_is_checked_again(seed):
    board = no_guess_board(Grid(30, 16), 99, Random(seed))
    pasted = read_layout(layout_with_opening(board))
    assert (pasted, needs_no_guess(pasted)) == (board, True)
    assert not needs_no_guess(read_layout("\n".join(layout_rows(board))))


def test_an_opening_is_no_promise():
    coin_toss = read_layout("Start at row 1, column 1\n..*\n...")
    assert (live_rows(coin_toss), needs_no_guess(coin_toss)) == (["01.", "01."], False)
    assert read_layout("Start at row 1, column 1\n...\n...\n..*").opened == 0
