"""`surefoot members`: a line for each member, printed as the database is read."""

from collections.abc import AsyncIterator

import click

from ...store.clock import day_of
from ...store.members import Listing
from .listing import print_lines, until_reader_stops

# The name is last, since its width on a terminal and its direction are anyone's guess.
_LINE = "{:<10}  {:<10}  {:>7}  {:<6}  {}"
_HEADING = _LINE.format("JOINED", "LAST DEAL", "PLAYED", "STATUS", "NAME")


async def print_members(pages: AsyncIterator[list[Listing]], search: str) -> None:
    is_first = True
    with until_reader_stops():
        async for page in pages:
            print_lines([_HEADING] * is_first + [_line(each) for each in page])
            is_first = False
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
