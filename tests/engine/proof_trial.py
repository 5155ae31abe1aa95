"""`make proofs`: seeded games of every grade, held against solvers that share no code with ours."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import click

from surefoot.engine.generator.graded import graded_board
from surefoot.engine.kinds import Grade, Size
from surefoot.engine.moments import proof_at
from surefoot.engine.review import review_of
from surefoot.engine.rows import live_rows, solution_rows
from surefoot.engine.solver import Position, easiest_safe
from tests.support.grader import grade_of, sticking_rows
from tests.support.guess_oracle import true_guesses
from tests.support.idea_checker import check_ideas
from tests.support.proof_checker import check_proof
from tests.support.sloppy import played

COLUMNS = "games", "guesses", "proofs", "with a group", "with the count"


def check_game(grade, seed):
    """Raises at the first disagreement, and else counts what it checked."""
    rng, size = Random(f"{grade} {seed}"), list(Size)[seed % len(Size)]
    dealt = graded_board(size, grade, rng)
    rows, solution = live_rows(dealt), solution_rows(dealt)
    # A standard board may happen to be gentle.
    assert (grade, grade_of(rows, solution)) in {(grade, grade), (Grade.STANDARD, Grade.GENTLE)}

    recording = played(dealt, rng)
    review = review_of(recording)
    assert review.guesses == true_guesses(recording)

    sticks = [Position(stuck, size.mines) for stuck in sticking_rows(rows, solution)]
    asked = [
        *((stuck.rows, easiest_safe(stuck)) for stuck in sticks),
        *((moment.position.rows, proof_at(moment)) for moment in review.moments),
    ]
    counts = Counter(games=1, guesses=len(review.guesses))
    for position, proof in asked:
        # On a no-guess board there is always a safe cell to prove.
        check_proof(position, size.mines, proof)
        check_ideas(position, size.mines, proof)
        counts["proofs"] += 1
        counts["with a group"] += any(step.kind == "GROUP" for step in proof.steps)
        counts["with the count"] += any(step.uses_mine_count for step in proof.steps)
    return counts


def _naming_its_game(grade, seed):
    try:
        return check_game(grade, seed)
    except Exception as error:
        error.add_note(f"To repeat it: check_game(Grade.{grade}, {seed})")
        raise


@click.command()
@click.option("--games", default=1000, help="For each grade, in the three sizes by turns.")
def main(games):
    click.echo(f"| Grade | {' | '.join(COLUMNS)} |\n{'|---' * (len(COLUMNS) + 1)}|")
    with ProcessPoolExecutor() as pool:
        for grade in Grade:
            total = sum(pool.map(partial(_naming_its_game, grade), range(games)), Counter())
            click.echo(f"| {grade} | {' | '.join(f'{total[name]:,}' for name in COLUMNS)} |")


if __name__ == "__main__":
    main()
