import pytest

from surefoot.auth.invites import invite_in, new_invite

INVITE = "k1m0pq7rstv4wx9z"


@pytest.mark.parametrize(
    "pasted",
    [
        INVITE,
        f"\ufeff {INVITE}\u200b\r\n",
        "K1M0-PQ7R STV4\u00a0WX9Z",
        "kLmOpq7rstv4wx9z",
        "\uff4b\uff11m0pq7rstv4wx9z",
        f"\u201c{INVITE}\u201d.",
        f"https://example.org/join/{INVITE}",
        f"<HTTPS://EXAMPLE.ORG/JOIN/{INVITE.upper()}/?from=chat#top>",
        "https://example.org/join/k1m0pq7r\nstv4wx9z",
        f"Join The Moles on Surefoot: example.org/join/{INVITE} See you there!",
        f"https://mail.example/away?to=https%3A%2F%2Fexample.org%2Fjoin%2F{INVITE}&x=1",
        f"https://example.org/sign-up?next=%2Fjoin%2F{INVITE}",
        f"{INVITE}%20",
    ],
)
def test_an_invitation_is_read_as_it_is_pasted(pasted):
    assert invite_in(pasted) == INVITE


@pytest.mark.parametrize("pasted", ["", INVITE[:-1], INVITE + "a", f"/group/{INVITE}", "\0\ud800"])
def test_anything_else_holds_none(pasted):
    assert invite_in(pasted) is None


def test_a_new_one_reads_as_itself():
    invites = {new_invite() for _ in range(200)}
    assert len(invites) == 200
    assert all(invite_in(each) == each for each in invites)
