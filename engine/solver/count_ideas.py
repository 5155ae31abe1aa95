"""The ideas of a comparison whose centre is the total of mines."""

from .comparisons import Comparison
from .number_ideas import Total, tell_shares
from .phrases import counted, is_are, number, they_all
from .proof import Role
from .puzzle import Clue, Known
from .script import Script


def tell_count(script: Script, move: Comparison, known: Known, found: Known) -> None:
    """`found` is nothing if the count breaks."""
    count = move.centre
    if count.need(known) < 0:
        script.say(
            f"But that would make {counted(known.mines.bit_count(), 'mine')}, and $count.",
            count=script.mark(f"the board has only {number(count.number)}", Role.BROKEN),
        )
        return
    _mines_left(script, count, known)
    total = tell_shares(script, move, known) if move.others else None
    if not found.cells:
        _broken(script, move, known, total)
    elif total:
        _elsewhere(script, count.need(known), total, found)
    else:
        _everywhere(script, found)


def _left(mines: int) -> str:
    return f"{counted(mines, 'mine')} {is_are(mines)} left" if mines else "no mine is left"


def _mines_left(script: Script, count: Clue, known: Known) -> None:
    total, placed = counted(count.number, "mine"), known.mines.bit_count()
    if not placed:
        script.say("The board has $count in all.", count=script.mark(total, Role.COUNT))
        return
    script.say(
        f"The board has {total} in all. With {number(placed)}"
        f" {'found or supposed' if script.depth else 'found'}, $count.",
        count=script.mark(_left(count.need(known)), Role.COUNT),
    )


def _everywhere(script: Script, found: Known) -> None:
    cells = found.cells.bit_count()
    if found.safe:
        sentence = f"So every other hidden cell {script.be(1)} $verdict."
    else:
        sentence = (
            f"Only {counted(cells, 'cell')} {is_are(cells)} left, so {they_all(cells)}"
            f" {script.be(cells)} $verdict."
        )
    script.say(sentence, verdict=script.verdict(found))


def _elsewhere(script: Script, left: int, total: Total, found: Known) -> None:
    cells = found.cells.bit_count()
    if found.safe:
        sentence = (
            f"Only $count. The $stripes take {they_all(left)}, so every other hidden cell"
            f" {script.be(1)} $verdict."
        )
    else:
        others = "one other cell" if cells == 1 else f"{number(cells)} other cells"
        sentence = (
            f"As $count and the $stripes take only {number(total.mines)}, the {others}"
            f" {script.be(cells)} $verdict."
        )
    count = script.mark(_left(left), Role.COUNT)
    script.say(sentence, count=count, stripes=total.named(script), verdict=script.verdict(found))


def _broken(script: Script, move: Comparison, known: Known, total: Total | None) -> None:
    left, own = move.centre.need(known), move.own(known)
    room = number(own.bit_count())
    if not total:
        sentence = f"But $count, and {'only the $dots' if own else 'no cell'} would be free."
    elif move.fills:
        sentence = (
            f"But {'only ' if left else ''}$count, and the $stripes would need"
            f" {number(total.mines)}."
        )
    else:
        dots = f", and the $dots {room}" if own else ""
        sentence = f"But $count. The $stripes would take only {number(total.mines)}{dots}."
    script.say(
        sentence,
        count=script.mark(_left(left), Role.BROKEN),
        stripes=script.stripes(total.cells if total else 0),
        dots=script.dots(own),
    )
