"""The other tests can rely on their window to report faults."""

import pytest

from .window import until

THROW = "() => { setTimeout(() => JSON.parse('{')); }"
ADD_INLINE_SCRIPT = """() => {
  document.head.append(Object.assign(document.createElement("script"), { text: "1" }));
}"""


@pytest.mark.parametrize(
    ("script", "fault"),
    [(THROW, "JSON"), (ADD_INLINE_SCRIPT, "CSP")],
    ids=["an uncaught error", "a breach of the CSP"],
)
async def test_a_fault_in_the_page_is_reported(player, window, script, fault):
    await player.arrive()

    await window.run(script)

    assert fault in str(await until(window.take_faults))
