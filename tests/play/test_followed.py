"""How a followed thing is read and passed on, with a counter for the thing."""

import asyncio
from collections import defaultdict
from uuid import uuid4

import pytest

from surefoot.engine.refusal import RefusalCode, Refused
from surefoot.play.together.followed import Followed, Rest
from surefoot.play.together.readings import Finding, cues_for
from surefoot.store.clock import HOUR, SECOND
from surefoot.store.errors import DatabaseUnavailable
from surefoot.store.events import Topic
from tests.support.clock import ManualClock
from tests.support.process import eventually

THING, GAME = uuid4(), uuid4()


class World:
    def __init__(self):
        self.clock = ManualClock()
        self.value, self.reads = 0, 0
        self.games = [GAME]
        self.failure = None
        self.in_next_read = None
        self._listeners = defaultdict(list)
        self.followed = Followed(self.clock, self, self._find, Rest(0, 0))

    def on(self, topic, listener):
        self._listeners[topic].append(listener)

    def nudge(self, topic, payload):
        for listener in self._listeners[topic]:
            listener(payload)

    def change(self, topic=Topic.MATCHES, payload=THING.hex):
        self.value += 1
        self.nudge(topic, payload)

    async def follow(self):
        """Gives a follower who has been told all there is."""
        feed = self.followed.follow(THING)
        await anext(feed)
        self.change()
        while (await anext(feed)).value != self.value:
            pass
        return feed

    async def _find(self, key):
        self.reads += 1
        if self.failure:
            raise self.failure
        cues, hints = cues_for(Topic.MATCHES, [key]), cues_for(Topic.GAMES, self.games)
        found = Finding(self.value, 1, self.clock.now() + HOUR, cues, hints, gist=self.value)
        meanwhile, self.in_next_read = self.in_next_read, None
        if meanwhile:
            await meanwhile()
        return found


@pytest.fixture
async def world():
    return World()


async def told(feed):
    return (await asyncio.wait_for(anext(feed), 30)).value


async def lull():
    """Longer than the pause between two batches of followers."""
    await asyncio.sleep(0.01)


async def test_one_read_serves_every_follower_and_other_nudges_cost_none(world):
    feeds = [await world.follow() for _ in range(7)]
    await lull()
    before = world.reads

    world.nudge(Topic.MATCHES, uuid4().hex)
    world.nudge(Topic.GROUPS, THING.hex)
    world.clock.set(world.clock.now() + HOUR - 1)
    await lull()
    assert world.reads == before

    world.change()
    await eventually(lambda: world.reads > before)
    await lull()
    assert world.reads == before + 1
    assert await told(feeds[-1]) == world.value


async def test_a_hint_is_passed_on_only_if_the_gist_has_changed(world):
    feed = await world.follow()
    before = world.reads
    hint = Topic.GAMES, f"sender {uuid4().hex} {GAME.hex}"
    waiting = asyncio.create_task(told(feed))

    world.nudge(*hint)
    await eventually(lambda: world.reads > before)
    await lull()
    world.change(*hint)

    assert await waiting == world.value


async def test_a_slow_follower_is_given_only_the_latest(world):
    slow, quick = await world.follow(), await world.follow()
    for _ in range(3):
        world.change()
        await told(quick)
    assert await told(slow) == world.value


async def test_it_is_read_at_the_instant_it_named_and_when_nudges_may_have_been_missed(world):
    feed = await world.follow()

    world.value += 1
    world.clock.set(world.clock.now() + HOUR)
    assert await told(feed) == world.value
    world.change(Topic.PLAYERS, None)
    assert await told(feed) == world.value


async def test_a_nudge_during_the_read_that_tells_of_it_is_not_missed(world):
    feed, dealt = await world.follow(), uuid4()

    async def move():
        world.change(Topic.GAMES, dealt.hex)

    world.games, world.in_next_read = [dealt], move
    world.change()

    while await told(feed) != world.value:
        pass


async def test_a_newcomer_is_never_given_a_reading_older_than_their_first(world):
    first, may_finish = await world.follow(), asyncio.Event()
    world.in_next_read = may_finish.wait
    world.change()
    await eventually(lambda: world.in_next_read is None)

    world.value += 1
    newcomer = world.followed.follow(THING)
    assert await told(newcomer) == world.value
    waiting = asyncio.create_task(told(newcomer))
    may_finish.set()
    assert await told(first) == world.value - 1
    world.change()

    assert await waiting == world.value


async def test_an_outage_is_waited_out(world):
    feed = await world.follow()
    before, world.failure = world.reads, DatabaseUnavailable()
    world.change()
    await eventually(lambda: world.reads > before)

    world.failure = None
    world.clock.set(world.clock.now() + SECOND)

    assert await told(feed) == world.value


async def test_nothing_is_left_running_once_the_thing_is_gone(world):
    tasks = asyncio.all_tasks()
    feed = await world.follow()
    world.failure = Refused(RefusalCode.NOT_FOUND, "It is gone.")
    world.change()

    with pytest.raises(Refused, match="It is gone"):
        await told(feed)

    await eventually(lambda: asyncio.all_tasks() == tasks)
    assert not world.followed._things
    assert not world.followed._heeding
