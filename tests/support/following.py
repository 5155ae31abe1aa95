"""Following matches, groups and weeks through the API."""

from .client import error_code


async def follow(client, field, selection, thing=None):
    """The feed, and its first event."""
    arguments = {"id": thing["id"]} if thing else {}
    feed = await (await client.socket()).subscribe(field, selection, **arguments)
    return feed, await feed.next()


async def becomes(feed, expected):
    """Skips the events on the way there, since changes that come together may be sent apart."""
    seen = []
    try:
        while expected not in seen:
            seen.append(await feed.next())
    except TimeoutError:
        raise AssertionError(f"{expected} was not among {seen}") from None


async def ending(feed):
    """The code of the error that ends it."""
    while "errors" not in (answer := await feed.answer()):
        pass
    assert "data" not in answer
    return error_code(answer)


def counting(monkeypatch, holder, name):
    """The arguments of each call from now on."""
    calls, original = [], getattr(holder, name)

    def counted(*arguments):
        calls.append(arguments)
        return original(*arguments)

    monkeypatch.setattr(holder, name, counted)
    return calls
