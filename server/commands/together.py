"""The host's commands about groups and matches."""

import re
from uuid import UUID

import click

from ...auth.invites import invite_in
from ...play.together.matches import remove_match as remove_stored_match
from ...store.clock import DatabaseClock, day_of
from ...store.database import Database
from ...store.groups import StoredGroup
from ..failure import CommandFailed
from .flags import Flags
from .listing import print_lines, until_reader_stops
from .moderate import moderate, on_database

_ID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
# The name is last, as in the list of members.
_LINE = "{:<36}  {:<10}  {:>7}  {}"


def list_groups(search: str, flags: Flags) -> None:
    found = moderate(flags, lambda moderation: moderation.groups(search))
    if not found:
        none = f"No group's name contains {search!r}." if search else "There are no groups."
        click.echo(none, err=True)
        return
    with until_reader_stops():
        print_lines([_LINE.format("ID", "MADE", "MEMBERS", "NAME"), *map(_line, found)])


def remove_group(pasted: str, flags: Flags) -> None:
    id_or_invite = _id_in(pasted) or invite_in(pasted)
    if id_or_invite is None:
        raise CommandFailed(
            f"{pasted!r} is not a group's id, link or invitation. `surefoot groups` lists the ids."
        )
    removed = moderate(flags, lambda moderation: moderation.remove_group(id_or_invite))
    print_lines([f"Removed the group {removed.name}."])


def remove_match(pasted: str, flags: Flags) -> None:
    if (match_id := _id_in(pasted)) is None:
        raise CommandFailed(f"{pasted!r} is not a match's id or link.")

    async def remove(database: Database) -> None:
        clock = DatabaseClock(database)
        await clock.synchronise()
        await remove_stored_match(database, match_id, clock.now())

    on_database(flags, remove)
    click.echo(f"Removed the match {match_id}.")


def _id_in(pasted: str) -> UUID | None:
    found = _ID.search(pasted)
    return found and UUID(found[0])


def _line(group: StoredGroup) -> str:
    made = day_of(group.created_at)
    return _LINE.format(str(group.id), str(made), group.member_count, group.name)
