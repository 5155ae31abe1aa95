"""`surefoot members`: a line for each member, printed as the database is read."""

import os
import sys
from collections.abc import AsyncIterator

import click

from ...store.clock import day_of
from ...store.members import Listing

# The name is last, since its width on a terminal and its direction are anyone's guess.
_LINE = "{:<10}  {:<10}  {:>7}  {:<6}  {}"
_HEADING = _LINE.format("JOINED", "LAST DEAL", "PLAYED", "STATUS", "NAME")


async def print_members(pages: AsyncIterator[list[Listing]], search: str) -> None:
    is_first = True
    try:
        async for page in pages:
            _print([_HEADING] * is_first + [_line(each) for each in page])
            is_first = False
    except BrokenPipeError:
        # The reader has seen enough, as `head` has. Python would flush again at its exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return
    if is_first:
        nobody = f"No member's name contains {search!r}." if search else "There are no members."
        click.echo(nobody, err=True)


def _line(member: Listing) -> str:
    return _LINE.format(
        str(day_of(member.joined_at)),
        "never" if member.last_dealt_at is None else str(day_of(member.last_dealt_at)),
        member.played,
        "banned" if member.banned else "active",
        member.name,
    )


def _print(lines: list[str]) -> None:
    encoding = sys.stdout.encoding
    click.echo("\n".join(lines).encode(encoding, "backslashreplace").decode(encoding))
