"""When a mistake comes back. FSRS, a model of forgetting, sets the intervals."""

from dataclasses import replace

from fsrs import Card, Rating, Scheduler, State

from ...store.clock import DAY, MINUTE, to_datetime
from ...store.training.mistakes import Schedule

AFTER_A_MISS = 10 * MINUTE
_LONGEST_DAYS = 365
# With no steps, it only ever answers in whole days.
_SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=_LONGEST_DAYS, enable_fuzzing=False
)


def first_schedule(made_at: int) -> Schedule:
    """The mistake itself counts as the first miss."""
    card = Card(card_id=0, due=to_datetime(made_at))
    return replace(_reviewed(card, Rating.Again, made_at), due_at=made_at)


def next_schedule(last: Schedule, is_right: bool, now: int) -> Schedule:
    card = Card(
        card_id=0,
        state=State.Review,
        stability=last.stability,
        difficulty=last.difficulty,
        due=to_datetime(last.due_at),
        last_review=to_datetime(last.reviewed_at),
    )
    if is_right:
        return _reviewed(card, Rating.Good, now)
    return replace(_reviewed(card, Rating.Again, now), due_at=now + AFTER_A_MISS)


def _reviewed(card: Card, rating: Rating, now: int) -> Schedule:
    card, _ = _SCHEDULER.review_card(card, rating, to_datetime(now))
    assert card.stability is not None
    assert card.difficulty is not None
    days = (card.due - to_datetime(now)).days
    return Schedule(card.stability, card.difficulty, reviewed_at=now, due_at=now + days * DAY)
