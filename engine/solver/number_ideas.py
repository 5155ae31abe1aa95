"""The ideas of a comparison whose centre is a number on the board."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..grid import Cells
from .comparisons import Comparison, MineCount, Share
from .phrases import counted, mines_needed, number, some, they_all
from .proof import Phrase, Role
from .puzzle import Clue, Known
from .script import Script


class Total(NamedTuple):
    """Shares added up. The last of several is dotted, and all those before it are striped."""

    striped: Cells
    dotted: Cells
    mines: int

    @property
    def cells(self) -> Cells:
        return self.striped | self.dotted

    def named(self, script: Script) -> tuple[Phrase, ...]:
        """Each part keeps the pattern in which the reader last saw it."""
        stripes = script.stripes(self.striped)
        if not self.dotted:
            return (stripes,)
        dots = replace(script.dots(self.dotted), text="dotted cells")
        return replace(stripes, text="striped"), Phrase(" and "), dots


def tell_number(script: Script, move: Comparison, known: Known, found: Known) -> None:
    """`found` is nothing if the centre breaks."""
    if not move.others:
        if not found.cells:
            _broken_alone(script, move.centre, known)
        elif move.fills:
            _satisfied(script, move.centre, known, found)
        else:
            _needs_all(script, move.centre, known, found)
        return
    _introduce(script, move, known)
    total = tell_shares(script, move, known)
    if not found.cells:
        _broken(script, move, known, total)
        return
    if own := found.among(move.centre.hidden).cells:
        _own_cells(script, move, known, total, found.among(own))
    else:
        _no_own_cells(script, move, known, total)
    untold = found.cells ^ own
    for share in move.shares(known):
        cells = untold & share.clue.hidden
        if cells and not share.clue.undecided(known) & ~move.centre.hidden & ~found.cells:
            _cells_beyond(script, move, share, total, found.among(cells))
            untold ^= cells


def tell_shares(script: Script, move: Comparison, known: Known) -> Total:
    """Adds the shares up one at a time."""
    first, *rest = move.shares(known)
    _first_share(script, move, first, known)
    total = Total(first.cells, 0, first.mines)
    for share in rest:
        total = Total(total.cells, share.cells, total.mines + share.mines)
        _further_share(script, share, move.fills, known, so_far=total.striped, total=total.mines)
    return total


def tell_reductions(script: Script, clues: Iterable[Clue], known: Known) -> None:
    for clue in clues:
        if mines := clue.hidden & known.mines:
            script.say(
                f"The $it already has $found, so it needs {number(clue.need(known))} more.",
                it=script.number(clue),
                found=script.mark(counted(mines.bit_count(), "mine"), Role.FOUND, mines),
            )


def _other(cells: Cells, adjective: str = "") -> str:
    return f"other {adjective}neighbour{'' if cells.bit_count() == 1 else 's'}"


def _need_in_short(clue: Clue, known: Known) -> str:
    need = clue.need(known)
    return f"{number(need)} more" if clue.hidden & known.mines else counted(need, "mine")


def _satisfied(script: Script, clue: Clue, known: Known, found: Known) -> None:
    it, safe = script.number(clue), script.verdict(found)
    rest = f"{_other(found.safe, 'hidden ')} {script.be(found.safe.bit_count())} $safe"
    if not clue.number:
        rest = rest.removeprefix("other ")
        script.say(f"The $it touches no mine, so its {rest}.", it=it, safe=safe)
        return
    mines = "its mine" if clue.number == 1 else f"{they_all(clue.number)} of its mines"
    script.say(
        f"{'Then the $it has' if script.depth else 'The $it already has'} $found, so its {rest}.",
        it=it,
        found=script.mark(mines, Role.FOUND, clue.hidden & known.mines),
        safe=safe,
    )


def _needs_all(script: Script, clue: Clue, known: Known, found: Known) -> None:
    need = clue.need(known)
    if clue.hidden & known.cells:
        reason = f"needs {mines_needed((clue,), known)} and has only {counted(need, 'cell')} left"
    else:
        reason = f"has only {counted(need, 'hidden neighbour')}"
    script.say(
        f"The $it {reason}, so {'that cell' if need == 1 else they_all(need)}"
        f" {script.be(need)} $mines.",
        it=script.number(clue),
        mines=script.verdict(found),
    )


def _broken_alone(script: Script, clue: Clue, known: Known) -> None:
    it, mines = script.number(clue, Role.BROKEN), clue.hidden & known.mines
    if clue.need(known) < 0:
        touched = script.mark(counted(mines.bit_count(), "mine"), Role.FOUND, mines)
        script.say("But then the $it would touch $found, which is too many.", it=it, found=touched)
        return
    start = f"But the $it needs {mines_needed((clue,), known)}, and would have"
    if room := clue.undecided(known):
        script.say(f"{start} only the $stripes left.", it=it, stripes=script.stripes(room))
    else:
        script.say(f"{start} no cell left.", it=it)


def _introduce(script: Script, move: Comparison, known: Known) -> None:
    if len(move.others) > 1:
        it, needs = script.number(move.centre), mines_needed((move.centre,), known)
        others = dict(zip("abc", map(script.number, move.others[:3]), strict=False))
        *first, last = (f"the ${slot}" for slot in others)
        whom = f"{', '.join(first)} and {last}"
        if len(move.others) > len(others):
            whom = f"{number(len(move.others))} other numbers"
        script.say(f"The $it needs {needs}, and shares cells with {whom}.", it=it, **others)
        return
    (share,) = move.shares(known)
    if not script.depth:
        tell_reductions(script, (share.clue, move.centre), known)
    if not move.fills or share.cells != share.clue.undecided(known):
        script.say(
            "The $other and the $it share the $stripes.",
            other=script.number(share.clue),
            it=script.number(move.centre),
            stripes=script.stripes(share.cells),
        )


def _bound(share: Share, fills: bool, known: Known) -> str:
    """What one number says of the cells in `$region`."""
    clue, mines = share.clue, number(share.mines)
    needs = mines_needed((clue,), known)
    if not fills:
        return f"The $it needs just {needs}, so the $region hold at most {mines}."
    if elsewhere := clue.need(known) - share.mines:
        return (
            f"The $it needs {needs}. Only {number(elsewhere)} can go elsewhere, so the $region hold"
            f" at least {mines}."
        )
    return f"The $it needs {needs}, which can only be in the $region."


def _first_share(script: Script, move: Comparison, share: Share, known: Known) -> None:
    it, region = script.number(share.clue), script.stripes(share.cells)
    sentence = _bound(share, move.fills, known)
    if move.fills or len(move.others) == 1 or isinstance(move.centre, MineCount):
        script.say(sentence, it=it, region=region)
        return
    # Nothing has yet said why just these of its cells are striped.
    sentence = sentence.replace("$region", "$region, shared with the $centre,")
    script.say(sentence, it=it, region=region, centre=script.number(move.centre))


def _further_share(
    script: Script, share: Share, fills: bool, known: Known, so_far: Cells, total: int
) -> None:
    it, region, stripes = (
        script.number(share.clue),
        script.dots(share.cells),
        script.stripes(so_far),
    )
    needs = mines_needed((share.clue,), known)
    in_all = f"With the $stripes, that makes at {'least' if fills else 'most'} {number(total)}."
    if not fills:
        sentence = f"The $it allows just {needs} in the $region. {in_all}"
    elif share.mines == share.clue.need(known):
        sentence = f"The $it needs {needs} in the $region. {in_all}"
    else:
        script.say(_bound(share, fills, known), it=it, region=region)
        sentence = f"Together, the $region and the $stripes hold at least {number(total)}."
    script.say(sentence, it=it, region=region, stripes=stripes)


def _broken(script: Script, move: Comparison, known: Known, total: Total) -> None:
    needs, own = mines_needed((move.centre,), known), move.own(known)
    if move.fills:
        sentence = (
            f"But the $it needs just {needs}, and would get {number(total.mines)} from the"
            " $stripes."
        )
    else:
        dots = f", and the $dots {number(own.bit_count())}" if own else ""
        sentence = (
            f"But the $it needs {needs}. The $stripes would give only {number(total.mines)}{dots}."
        )
    it = script.number(move.centre, Role.BROKEN)
    script.say(sentence, it=it, stripes=script.stripes(total.cells), dots=script.dots(own))


def _own_cells(script: Script, move: Comparison, known: Known, total: Total, own: Known) -> None:
    be = script.be(own.cells.bit_count())
    if move.fills:
        last = "last " if move.centre.hidden & known.mines else ""
        sentence = (
            f"The $it gets its {last}{some(total.mines, 'mine')} from the $stripes, so its"
            f" {_other(own.cells, 'hidden ')} {be} $verdict."
        )
    else:
        sentence = (
            f"The $it needs {_need_in_short(move.centre, known)}. With only {number(total.mines)}"
            f" from the $stripes, its {_other(own.cells)} {be} $verdict."
        )
    it, stripes = script.number(move.centre), total.named(script)
    script.say(sentence, it=it, stripes=stripes, verdict=script.verdict(own))


def _no_own_cells(script: Script, move: Comparison, known: Known, total: Total) -> None:
    no_slack = (
        "just what the $stripes must hold. So they hold no more"
        if move.fills
        else "all that the $stripes can hold. So they are full"
    )
    script.say(
        f"The $it needs {mines_needed((move.centre,), known)}: {no_slack}.",
        it=script.number(move.centre),
        stripes=total.named(script),
    )


def _cells_beyond(
    script: Script, move: Comparison, share: Share, total: Total, beyond: Known
) -> None:
    rest = f"{_other(beyond.cells)} {script.be(beyond.cells.bit_count())} $verdict"
    if move.fills:
        sentence = (
            f"The $it has room for only {counted(share.mines, 'mine')} in the $stripes, so the"
            f" $other's {rest}."
        )
    else:
        sentence = (
            f"The $it must have {counted(share.mines, 'mine')} in the $stripes. That satisfies the"
            f" $other, whose {rest}."
        )
    script.say(
        sentence,
        it=script.number(move.centre),
        other=script.number(share.clue),
        stripes=(script.dots if share.cells == total.dotted else script.stripes)(share.cells),
        verdict=script.verdict(beyond),
    )
