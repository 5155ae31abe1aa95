from itertools import groupby, product
from random import Random

from surefoot.engine.kinds import Grade, Mode, Size
from surefoot.engine.streaks import Result, Scope, StreakKind, streaks_after

SIZES, MODES, GRADES = list(Size), [Mode.FREE, Mode.CLASSIC], [Grade.STANDARD, Grade.TOUGH]


def by_hand(results, scope, kind):
    letters = []
    for each in results:
        if all(
            a in (None, b) for a, b in zip(scope, (each.size, each.mode, each.grade), strict=True)
        ):
            if kind is StreakKind.WINS or not each.solved:
                letters.append(each.solved)
            elif each.guesses is not None:
                letters.append(each.guesses == 0)
    runs = [len(list(run)) * is_win for is_win, run in groupby(letters)] or [0]
    return runs[-1], max(runs)


def test_streaks_counted_in_two_parts_are_those_of_the_whole_for_every_filter():
    random = Random(1)
    for kind, _ in product(StreakKind, range(20)):
        choices = SIZES, MODES, GRADES, [True, True, True, False], [0, 0, 0, 2, None]
        results = [Result(*map(random.choice, choices)) for _ in range(40)]
        cut = random.randrange(len(results))

        found = streaks_after(streaks_after({}, results[:cut], kind), results[cut:], kind)

        for scope in map(Scope._make, product([*SIZES, None], [*MODES, None], [*GRADES, None])):
            assert found.get(scope, (0, 0)) == by_hand(results, scope, kind)
