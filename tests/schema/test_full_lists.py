"""Lists are priced at what they usually hold. Full ones can be read, but not multiplied."""

from surefoot.engine.matches import MOST_ENTRANTS
from surefoot.play.together.groups import LARGEST_GROUP
from surefoot.resolvers.bounded import MOST_WORK_IN_LISTS
from surefoot.schema.describe import READS
from surefoot.server.web import limits
from surefoot.server.web.graphql.documents import read_priced
from tests.support import matches
from tests.support.client import error_code
from tests.support.doubles import add_doubles
from tests.support.groups import form_group, read_group

SIZES = "BEGINNER", "INTERMEDIATE", "EXPERT"
STANDING = "id name isGuest status rank progress elapsedMs moves isYours game { id }"
TOO_MUCH = f"The work inside the answer's lists is past the limit of {MOST_WORK_IN_LISTS:,}."


def aliased(count, field):
    return " ".join(f"a{number}: {field}" for number in range(count))


async def test_full_lists_can_be_read_but_not_multiplied(site, loans, unpaced):
    async def check_is_stopped(query):
        assert read_priced(query)[1] <= limits.COST
        loans.clear()
        answer = await ada.answer(query)
        assert (error_code(answer), "data" in answer) == ("LIMIT_EXCEEDED", False)
        assert answer["errors"][0]["message"].startswith(TOO_MUCH)
        assert len(loans) <= MOST_WORK_IN_LISTS // READS

    ada = await site.member("Ada")
    group = await form_group(ada)
    match = await matches.create(ada, group=group["id"])
    await ada.win(await matches.deal(ada, match))
    await ada.win(await ada.deal(mode="DAILY"))
    for size in SIZES[1:]:
        await ada.give_up(await ada.deal(size, "DAILY"))
    await add_doubles(site, ada, LARGEST_GROUP - 1, in_matches=MOST_ENTRANTS - 1)

    days = " ".join(f"{size}: day(size: {size}) {{ {STANDING} }}" for size in SIZES)
    for day in (await read_group(ada, group, days)).values():
        assert len({each["game"]["id"] for each in day}) == LARGEST_GROUP
    race = await matches.read(ada, match, f"standings {{ {STANDING} trail {{ atMs progress }} }}")
    assert [each["trail"][-1]["progress"] for each in race["standings"]] == [1] * MOST_ENTRANTS

    for below in (
        f"day(size: EXPERT) {{ game {{ {aliased(50, 'rows')} }} }}",
        f"day(size: BEGINNER) {{ game {{ {aliased(8, 'playerName')} bestTime {{ rank }} }} }}",
    ):
        await check_is_stopped(f'{{ group(id: "{group["id"]}") {{ {below} }} }}')
    nested = "standings { game { match { standings { game { guestName } } } } }"
    await check_is_stopped(f'{{ match(id: "{match["id"]}") {{ {nested} }} }}')
