"""The service worker, as each engine runs it."""

from .window import until

WORKER = "() => navigator.serviceWorker.controller?.state"


async def test_the_app_opens_with_no_network(player, window, relay):
    await player.arrive(url=relay.url)
    await until(lambda: window.run(WORKER), lambda state: state == "activated")
    relay.cut()

    await window.visit(f"{relay.url}/help")

    await player.expect_text("main", "The clock and timeouts")
