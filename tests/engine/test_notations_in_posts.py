"""Boards as forums, bots, chat assistants and students' programs print them."""

import pytest

from surefoot.engine.reading import layout_reading, position_reading

# It has blank rows at an edge and inside, and blanks at both ends of a row.
CELLS = ["    ", "11  ", "*1  ", "11  ", "    ", "  11", "  1*", "  11", "    ", " 111", " 1*1"]
ROWS = tuple("".join("*" if cell == "*" else "." for cell in row) for row in CELLS)
ZEROS = [row.replace(" ", "0") for row in CELLS]


def lines(form, rows=CELLS, gap=""):
    return "\n".join(form.format(row=gap.join(row), n=n) for n, row in enumerate(rows, start=1))


POSTS = {
    "an unquoted array": lines("[{row}]", gap=", "),
    "an unquoted array on one line": "[" + lines("[{row}]", gap=", ").replace("\n", ", ") + "]",
    "an unquoted array with labels": lines("Row {n}: [{row}]", gap=", "),
    "comments after rows": lines("[{row}],  # row {n}", ZEROS, ", ").replace("*", "-1"),
    "a bot's title": "**Minesweeper** (4x11, 3 bombs)\n" + lines("{row}").replace("*", "💣"),
    "a chat's time": "[9:41 PM] MineBot:\n" + lines("{row}", ZEROS).replace("*", "💣"),
    "a code tag": "[code]" + lines("{row}") + "[/code]",
    "spoiler tags": lines("[spoiler]{row}[/spoiler]", ZEROS, "[/spoiler][spoiler]"),
    "R1 and C1": "    C1 C2 C3 C4\n" + lines("R{n:<3} {row}", ZEROS, "  "),
    "Row 1 and Col 1": ",Col 1,Col 2,Col 3,Col 4\n" + lines("Row {n},{row}", ZEROS, ","),
    "quoted labels": lines("> Row {n}: {row}", ZEROS, " "),
    "labels that push the cells along": "  A B C D\n" + lines("{n} {row}", gap=" "),
}


@pytest.mark.parametrize("name", POSTS)
def test_a_post_is_read(name):
    assert layout_reading(POSTS[name]).board.rows == ROWS


@pytest.mark.parametrize("post", ["Minesweeper [Easy]\n{}", "[code]\n{}\n[/code]"])
def test_brackets_around_a_board_cost_it_no_blank_row(post):
    reading = layout_reading(post.format(lines("{row}", gap=",")))
    assert [choice.rows for choice in reading.choices] == [ROWS, ROWS[1:]]


def test_an_arrays_last_column_may_be_blank():
    assert layout_reading("[*, 1,  ]\n[1, 1,  ]").board.rows == ("*..", "...")


def test_a_board_above_its_solution_is_not_taken_for_one_tall_board():
    text = "\n".join(ROWS) + "\n\n" + "\n".join(ZEROS)
    assert [choice.rows for choice in layout_reading(text).choices] == [ROWS, ROWS * 2]
    assert layout_reading(f"4x22\n{text}").board.rows == ROWS * 2
    assert layout_reading(text.replace("\n\n", "\n")).board.rows == ROWS * 2


def test_an_empty_line_beside_a_printed_row_of_blanks_is_no_row():
    text = "Any advice\n\nA B C D\n  1 * 1\n  1 1 1\n       \n\nThanks"
    assert layout_reading(text).board.rows == ("..*.", "....", "....")


def test_the_empty_line_under_a_title_does_not_shift_a_board_of_a_stated_size():
    text = "A 3x4 board\n\n\n111\n1*1\n111\n\nEnjoy this"
    assert ("...", "...", ".*.", "...") in [each.rows for each in layout_reading(text).choices]


def test_spaces_beside_a_printed_row_of_blanks_are_not_just_indentation():
    reading = layout_reading("  1*\n  11\n    ")
    assert ("...*", "....", "....") in [choice.rows for choice in reading.choices]


@pytest.mark.parametrize(
    "title", ["Corner of my 30x16 game", "Expert, 99 mines", "Expert 30x16", "Expert (30x16x99)"]
)
def test_a_title_may_tell_of_a_larger_game_than_the_plain_rows_below_it(title):
    position = position_reading(f"{title}\n....\n1221\n0000", mines=2).board
    assert (list(position.rows), position.mines) == (["....", "1221", "0000"], 2)
    assert layout_reading(f"{title}\n.**.\n....").board.rows == (".**.", "....")
    labelled = layout_reading(f"{title}\n0 1 2 3 4 5 6 7 8\n. * * . . . . . .")
    assert labelled.board.rows == (".**......",)


@pytest.mark.parametrize("size", ["9x9", "4x2x3", "Expert 30x16\n9x9"])
def test_a_bare_size_or_total_must_fit(size):
    assert "The text says that" in layout_reading(f"{size}\n.**.\n....").outcome.message


def test_a_label_alone_is_a_row_of_blanks_whose_tabs_were_lost():
    text = "\ta\tb\tc\n5\n4\t\t1\t1\n3\t\t1\t*\n2\t\t1\t1\n1"
    assert layout_reading(text).board.rows == ("...", "...", "..*", "...", "...")
