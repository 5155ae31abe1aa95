"""However an operation is built, its reads and its answer stay in proportion to its price."""

import json

from surefoot.resolvers.bounded import HEAVIEST_ANSWER
from surefoot.schema.describe import CHARACTERS_A_COST, READS
from surefoot.server.web import limits
from tests.support import matches
from tests.support.client import PASSWORD
from tests.support.crowd import add_wins, repeat_game
from tests.support.groups import form_group

from .dearest import HEIGHT, LARGEST_LAYOUT, dearest_operations
from .walk import ROOTS

SEED = 12
# A field that is priced at READS may first look for an overdue game, and so read twice. These
# are for the caller's session, and for any chore that runs meanwhile.
READS_BESIDE = 10


async def test_the_dearest_operations_read_and_send_no_more_than_they_may(
    start_site, loans, unpaced
):
    site = await start_site(rate_limits=False)
    member = await site.member("Ada")
    ended = await member.deal_layout(LARGEST_LAYOUT)
    await member.open(ended, 0, 0)
    await member.open(ended, 0, HEIGHT - 2)
    await repeat_game(site.sql, ended["id"], 100)
    await add_wins(site.sql, "2026-03-02", "EXPERT", 101)

    await member.give_up(await member.deal("EXPERT", "DAILY"))
    group = await form_group(member)
    match = await matches.create(member, group=group["id"])
    await member.give_up(await matches.deal(member, match))

    bystander = await site.member("Bo")
    daily = await bystander.deal(mode="DAILY")

    operations, sizes, reads = dearest_operations(SEED), [], []
    for dear in operations:
        game = ended
        if dear.kind != "query" or dear.route[0] == "currentGame":
            game = await member.open(await member.deal_layout(LARGEST_LAYOUT), 0, 0)
            game = ended if dear.route[0] in ("retry", "playOn") else game
        subject = {"group": group, "match": match}.get(dear.route[0], game)
        socket = await member.socket()
        loans.clear()
        answer = await socket.answer(dear.text, **dear.variables(subject["id"]))
        reads.append(len(loans))
        sizes.append(len(json.dumps(answer)))
        await socket.close()

        codes = {error["extensions"]["code"] for error in answer.get("errors", ())}
        assert codes <= {"LIMIT_EXCEEDED"}, (dear.route, answer["errors"][0])
        assert reads[-1] <= 2 * dear.cost // READS + READS_BESIDE, dear.route
        assert sizes[-1] <= 1.1 * HEAVIEST_ANSWER * CHARACTERS_A_COST, dear.route
        if await member.me() is None:
            await member.enter("signIn", name="Ada", password=PASSWORD)

    roots = {(kind, name) for kind, root in ROOTS.items() for name in root.fields}
    assert {(dear.kind, dear.route[0]) for dear in operations} == roots
    assert max(dear.cost for dear in operations) > 0.99 * limits.COST
    assert max(reads) > 100
    assert max(sizes) > 1_000_000
    await site.advance(120)
    assert (await bystander.game(daily))["status"] == "ABSENT"
    assert not await site.sql("SELECT FROM games WHERE status = 'CUT_SHORT'")
