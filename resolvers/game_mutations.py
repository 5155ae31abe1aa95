from functools import partial
from typing import Annotated

import strawberry

from ..engine.clicks import Action, Move
from ..engine.refusal import Refused
from ..play.playing.outcome import GameRefused
from ..schema.common import X, Y
from ..schema.context import Info
from ..schema.describe import SOLVES, argument
from ..schema.enums import Grade, Mode, RetryPoint
from ..schema.games import Game, GameResult, MoveResult, ProofResult
from ..schema.proofs import Proof
from ..schema.refusing import refusable
from .arguments import BoardSize, GameId, Key, game_id

_FLAG_ACTIONS = {None: Action.TOGGLE_FLAG, True: Action.FLAG, False: Action.UNFLAG}


def _its_game(info: Info, refused: Refused) -> dict[str, object]:
    return {"game": Game.of(info, refused.stored)} if isinstance(refused, GameRefused) else {}


game_mutation = partial(refusable, beside=_its_game)


async def _play(info: Info, game: str, move: Move, key: str | None) -> MoveResult:
    outcome = await info.context.services.moves.play(info.context.visit(), game_id(game), move, key)
    return MoveResult(game=Game.of(info, outcome.stored), counted=outcome.counted)


@strawberry.type
class GameMutations:
    @game_mutation("Deals a game. The caller's live one is given up, unless it is an attempt.")
    async def deal(
        self,
        info: Info,
        size: BoardSize,
        mode: Annotated[Mode, argument("Any mode but PRACTICE and MATCH.")] = Mode.FREE,
        key: Key = None,
        grade: Annotated[
            Grade, argument("A grade other than STANDARD is for FREE only.")
        ] = Grade.STANDARD,
    ) -> GameResult:
        deals, visit = info.context.services.deals, info.context.visit()
        return GameResult.of(info, await deals.graded(visit, size, mode, grade, key))

    @game_mutation("Opens a cell. On an open number it is a chord.", in_order=True)
    async def open(self, info: Info, game: GameId, x: X, y: Y, key: Key = None) -> MoveResult:
        return await _play(info, game, Move(Action.OPEN, x, y), key)

    @game_mutation("Places or removes a flag.", in_order=True)
    async def flag(
        self,
        info: Info,
        game: GameId,
        x: X,
        y: Y,
        on: Annotated[bool | None, argument("Which way. Null toggles.")] = None,
        key: Key = None,
    ) -> MoveResult:
        return await _play(info, game, Move(_FLAG_ACTIONS[on], x, y), key)

    @game_mutation(
        "Opens the other neighbours of a number that has exactly that many flags beside it.",
        in_order=True,
    )
    async def chord(self, info: Info, game: GameId, x: X, y: Y, key: Key = None) -> MoveResult:
        return await _play(info, game, Move(Action.CHORD, x, y), key)

    @game_mutation("Ends a live game as GAVE_UP.", in_order=True)
    async def give_up(self, info: Info, game: GameId) -> GameResult:
        outcome = await info.context.services.moves.give_up(info.context.visit(), game_id(game))
        return GameResult.of(info, outcome)

    @game_mutation("Proves some cell safe, and turns the game into PRACTICE for good.", cost=SOLVES)
    async def hint(self, info: Info, game: GameId) -> ProofResult:
        outcome, proof = await info.context.services.study.hint(info.context.visit(), game_id(game))
        return ProofResult(proof=Proof.of(proof), game=Game.of(info, outcome.stored))

    @game_mutation(
        "Deals a PRACTICE game on a pasted layout. If the text names an opening, that is cleared."
        " Otherwise the game is READY, and the first open may hit a mine."
    )
    async def deal_layout(
        self,
        info: Info,
        text: Annotated[
            str,
            argument("A line a row, with * for a mine and . for a safe cell, or another notation."),
        ],
        key: Key = None,
    ) -> GameResult:
        outcome = await info.context.services.deals.pasted(info.context.visit(), text, key)
        return GameResult.of(info, outcome)

    @game_mutation("Deals a PRACTICE game of any shape. One too dense to find is TOO_HARD.", SOLVES)
    async def deal_custom(
        self,
        info: Info,
        width: Annotated[int, argument("The number of columns, from 2 to 60.")],
        height: Annotated[int, argument("The number of rows, from 2 to 40.")],
        mines: Annotated[int, argument("The total of mines.")],
        no_guess: Annotated[
            bool, argument("True deals it as FREE does, and false as CLASSIC does.")
        ] = True,
        key: Key = None,
    ) -> GameResult:
        deals, visit = info.context.services.deals, info.context.visit()
        return GameResult.of(info, await deals.custom(visit, width, height, mines, no_guess, key))

    @game_mutation(
        "Deals a PRACTICE game on the board of a public game. From its END, the caller's own daily"
        " or game in a match can be retried at once, and the new game stays as private as that.",
        cost=SOLVES,
    )
    async def retry(
        self,
        info: Info,
        game: GameId,
        point: Annotated[RetryPoint, argument("Where to begin.", name="from")] = RetryPoint.START,
        key: Key = None,
    ) -> GameResult:
        deals, visit, source = info.context.services.deals, info.context.visit(), game_id(game)
        if point is RetryPoint.END:
            outcome = await deals.finish(visit, source, key)
        else:
            outcome = await deals.retry(visit, source, point is RetryPoint.BEFORE_FATAL_MOVE, key)
        return GameResult.of(info, outcome)

    @game_mutation(
        "Deals a PRACTICE game from where a public game stood part-way, flags included. If its"
        " player picked the first cell and had not yet done so, that opening is cleared.",
        cost=SOLVES,
    )
    async def play_on(
        self,
        info: Info,
        game: GameId,
        after_clicks: Annotated[
            int, argument("How many of its replay's clicks have been made, wasted ones included.")
        ],
        key: Key = None,
    ) -> GameResult:
        deals, visit = info.context.services.deals, info.context.visit()
        return GameResult.of(info, await deals.play_on(visit, game_id(game), after_clicks, key))
