from dataclasses import replace

import pytest

from surefoot.engine.kinds import Grade
from surefoot.engine.review import review_of
from tests.engine import proof_trial


@pytest.mark.parametrize("grade", Grade)
def test_a_game_of_each_grade_passes_the_trial(grade):
    assert proof_trial.check_game(grade, seed=1)["proofs"] > 0


def test_the_trial_fails_a_review_that_invents_a_guess(monkeypatch):
    def inventing(recording):
        review = review_of(recording)
        return replace(review, guesses=(*review.guesses, len(recording.clicks) + 1))

    monkeypatch.setattr(proof_trial, "review_of", inventing)
    with pytest.raises(AssertionError):
        proof_trial.check_game(Grade.GENTLE, seed=0)
