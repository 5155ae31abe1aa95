"""What logic says about a position."""

from typing import Self

import strawberry

from ..engine import solver
from .common import REFUSAL, Point, Refusal, TextPart, X, Y
from .context import Info
from .describe import SOLVES, about, publish_enum
from .enums import StepKind, Technique


@strawberry.type(
    description="One inference. Its conclusions follow from its clues, from the earlier steps of"
    " the same proof and, only if usesMineCount, from the total of mines."
)
class ProofStep:
    kind: StepKind = about("What the step rests on.")
    clues: list[Point] = about("The open numbers that it uses.", holds=5)
    uses_mine_count: bool = about("Whether it uses the total of mines.")
    safe: list[Point] = about("The cells that it shows to be safe.", holds=5)
    mines: list[Point] = about("The cells that it shows to be mines.", holds=5)
    pattern: str | None = about("1-1, 1-2, 1-2-1 or 1-2-2-1, if the step is one of those.")
    text: str = about('The step as a sentence. It names a cell as "row 1, column 1", from 1.')
    reason: str = about(
        "A stable name for the kind of reasoning, for programs. `text` is for people. More may be"
        f" added to these: {', '.join(solver.Reason)}.",
        default="",
    )
    parts: list[TextPart] = about(
        "`text` in pieces, with each cell that it names set apart.", holds=5, default_factory=list
    )
    is_groundwork: bool = about(
        "Whether it serves only to prove flags that the player had placed, so that they can be"
        " spared it.",
        default=False,
    )

    @classmethod
    def of(cls, step: solver.Step) -> Self:
        return cls(
            kind=step.kind,
            clues=Point.all_of(step.clues),
            uses_mine_count=step.uses_mine_count,
            safe=Point.all_of(step.safe),
            mines=Point.all_of(step.mines),
            pattern=step.pattern,
            text=step.text,
            reason=step.reason or "",
            parts=TextPart.all_of(step.parts),
            is_groundwork=step.is_groundwork,
        )


publish_enum(
    solver.Role,
    "What a phrase of an idea points at. More may be added.",
    NUMBER="An open number.",
    COUNT="The total of mines, or how many are left. It has no cells.",
    BROKEN="The number that a supposition breaks, or with no cells the total of mines.",
    STRIPED="Cells that the sentence calls striped.",
    DOTTED="Cells that the sentence calls dotted.",
    FOUND="Mines that are already known, or supposed.",
    SAFE="Cells that the idea shows to be safe.",
    MINE="Cells that the idea shows to be mines.",
    SUPPOSED_SAFE="Cells that are safe if the suppositions in force are true.",
    SUPPOSED_MINE="Cells that are mines if the suppositions in force are true.",
)


@strawberry.type(description="A piece of an idea. In order, the pieces make up all of it.")
class Phrase:
    text: str = about("The words, with their spaces and punctuation.")
    role: solver.Role | None = about("How to mark the words and their cells. Null for plain words.")
    label: str | None = about("For a number, A, B, C or D. No two in one idea have the same.")
    cells: list[Point] = about("The cells that the words point at.", holds=2)

    @classmethod
    def of(cls, phrase: solver.Phrase) -> Self:
        cells = Point.all_of(phrase.cells)
        return cls(text=phrase.text, role=phrase.role, label=phrase.label, cells=cells)


@strawberry.type(
    description="As much of a proof as a beginner can take in at once: about 20 words at most, to"
    " be read beside the board. It names no row or column."
)
class Idea:
    text: str = about("The words.")
    parts: list[Phrase] = about("`text` in pieces, with what each points at.", holds=6)
    inference: int = about("From 0. Ideas with the same number make up one inference.")
    technique: Technique = about("What that inference takes.")
    depth: int = about(
        "How many suppositions are in force. What was supposed at a depth lasts until an idea"
        " has a lower one."
    )

    @classmethod
    def of(cls, idea: solver.Idea) -> Self:
        return cls(
            text=idea.text,
            parts=[Phrase.of(part) for part in idea.parts],
            inference=idea.inference,
            technique=idea.technique,
            depth=idea.depth,
        )


@strawberry.type(description="Why a cell is certainly safe, or certainly a mine.")
class Proof:
    cell: Point = about("The cell that the proof is about.")
    is_mine: bool = about("Whether that cell is a mine.")
    steps: list[ProofStep] = about("Only the steps that the conclusion needs, in order.", holds=20)
    technique: Technique = about("The hardest that its ideas take.", default=Technique.ONE_NUMBER)
    ideas: list[Idea] = about(
        "The proof as it is told to a player who has worked out provenFlags.",
        holds=15,
        default_factory=list,
    )
    proven_flags: list[Point] = about(
        "Every flag of the position that is certainly on a mine. The proof is the easiest one for"
        " a player who has worked these out. Empty in the proof of a flag itself.",
        holds=100,
        default_factory=list,
    )
    mine_count: int = about(
        "The position's total of mines, with which to ask `analyse` about a flag.", default=0
    )

    @classmethod
    def of(cls, proof: solver.Proof | None) -> Self | None:
        if proof is None:
            return None
        x, y = proof.cell
        return cls(
            cell=Point(x=x, y=y),
            is_mine=proof.is_mine,
            steps=[ProofStep.of(step) for step in proof.steps],
            technique=proof.technique,
            ideas=[Idea.of(idea) for idea in proof.ideas],
            proven_flags=Point.all_of(proof.proven_flags),
            mine_count=proof.mine_count,
        )


@strawberry.type(description="All that can be known of a position. Flags are no evidence.")
class Analysis:
    position: strawberry.Private[solver.Position]
    rows: list[str] = about("The position, as it was read.")
    safe: list[Point] = about("Every hidden cell that is certainly safe.", holds=1200)
    mines: list[Point] = about("Every hidden cell that is certainly a mine.", holds=1200)
    chances: list[list[float]] = about(
        "Each cell's exact chance of being a mine, row by row. 0 for an open cell.", cost=SOLVES
    )
    easiest: Proof | None = about("The simplest proof of a safe cell. Null if there is none.")

    @about("The proof for one cell. Null unless that cell is hidden and certain.", cost=SOLVES)
    async def proof(self, info: Info, x: X, y: Y) -> Proof | None:
        if Point(x=x, y=y) not in self.safe + self.mines:
            return None
        context = info.context
        return Proof.of(await context.services.study.prove(context.student, self.position, (x, y)))


@strawberry.type(description="An analysis, or why there is none.")
class AnalysisResult:
    analysis: Analysis | None = about("Null if refused.", default=None)
    refusal: Refusal | None = about(REFUSAL, default=None)

    @classmethod
    async def of(cls, info: Info, position: solver.Position) -> Self:
        found = await info.context.services.study.analyse(info.context.student, position)
        analysis = Analysis(
            position=position,
            rows=list(position.rows),
            safe=Point.all_of(found.safe),
            mines=Point.all_of(found.mines),
            chances=[list(row) for row in found.chances],
            easiest=Proof.of(found.easiest),
        )
        return cls(analysis=analysis)
