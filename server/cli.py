"""The `surefoot` command.

Every spawned process imports this module again, so each command imports its work when it is run.
"""

import signal
import sys
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click

from .failure import CommandFailed
from .runtime.signals import stop_signals
from .runtime.thresholds import collect_seldom

_SIZES = ("beginner", "intermediate", "expert")


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        collect_seldom()
        for number in stop_signals():  # unwind, so that the embedded database is stopped
            signal.signal(number, lambda number, _: sys.exit(128 + number))
        try:
            return super().invoke(ctx)
        except CommandFailed as failure:
            raise click.ClickException(" ".join(str(failure).splitlines())) from None


def _database_flags(command: Callable[..., None]) -> Callable[..., None]:
    for flag, metavar, description in (
        ("--postgres", "auto|fetch", "Use this machine's PostgreSQL programs, or fetch them."),
        ("--database-url", "URL", "A PostgreSQL database to use instead of the embedded one."),
        ("--data-dir", "PATH", "Where the embedded database is kept."),
    ):
        command = click.option(flag, metavar=metavar, help=description)(command)
    return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="surefoot")
def main() -> None:
    """Minesweeper in which nobody ever has to guess.

    Each flag of `serve` is also an environment variable: --data-dir is SUREFOOT_DATA_DIR.
    """


@main.command()
@click.option("--host", metavar="ADDRESS", help="Where to listen.  [default: 127.0.0.1]")
@click.option("--port", metavar="NUMBER", help="0 picks a free port.  [default: 8080]")
@click.option("--workers", metavar="NUMBER", help="Processes on that port.  [default: 1]")
@_database_flags
def serve(**flags: str | None) -> None:
    """Serve the game and its API."""
    from .commands.serve import serve

    serve(flags)


@main.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@_database_flags
def backup(file: Path, **flags: str | None) -> None:
    """Write the whole database to FILE. Servers may keep running."""
    from .commands.backup import back_up

    back_up(file, flags)
    click.echo(f"Backed up to {file}.")


@main.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--replace", is_flag=True, help="Discard what the database holds now.")
@_database_flags
def restore(file: Path, replace: bool, **flags: str | None) -> None:
    """Load the backup in FILE. Stop the servers first."""
    from .commands.backup import restore

    restore(file, flags, replace=replace)
    click.echo(f"Restored {file}.")


@main.command()
@click.argument("search", default="")
@_database_flags
def members(search: str, **flags: str | None) -> None:
    """List the members, or those whose name contains SEARCH."""
    from .commands.member_list import print_members
    from .commands.moderate import moderate

    moderate(flags, lambda moderation: print_members(moderation.members(search), search))


@main.command()
@click.argument("name")
@_database_flags
def reset(name: str, **flags: str | None) -> None:
    """Print a new recovery code for a member who has lost theirs."""
    from .commands.moderate import moderate

    click.echo(moderate(flags, lambda moderation: moderation.reset(name)))
    click.echo(
        f'Give this code to {name} alone. On the sign-in page they choose "Forgot your password?",'
        " and enter their name, the code and a new password. It works once, and their old code no"
        " longer does.",
        err=True,
    )


@main.command()
@click.argument("name")
@_database_flags
def ban(name: str, **flags: str | None) -> None:
    """Sign a member out, and keep them out."""
    from .commands.moderate import moderate

    moderate(flags, lambda moderation: moderation.ban(name))
    click.echo(f"Banned {name}.")


@main.command()
@click.argument("name")
@_database_flags
def unban(name: str, **flags: str | None) -> None:
    """Let a banned member sign in again."""
    from .commands.moderate import moderate

    moderate(flags, lambda moderation: moderation.unban(name))
    click.echo(f"Lifted the ban on {name}.")


@main.command()
@click.argument("name")
@click.argument("new_name")
@_database_flags
def rename(name: str, new_name: str, **flags: str | None) -> None:
    """Change a member's name everywhere."""
    from .commands.moderate import moderate

    moderate(flags, lambda moderation: moderation.rename(name, new_name))
    click.echo(f"Renamed {name} to {new_name}.")


@main.command()
@click.argument("name")
@click.option("--size", required=True, type=click.Choice(_SIZES, case_sensitive=False))
@click.option("--day", type=click.DateTime(["%Y-%m-%d"]), help="In UTC.  [default: today]")
@_database_flags
def strike(name: str, size: str, day: datetime | None, **flags: str | None) -> None:
    """Take a member's win out of one day's ranking."""
    from ..engine.kinds import Size
    from .commands.moderate import moderate

    date = (day or datetime.now(UTC)).date()
    moderate(flags, lambda moderation: moderation.strike(name, Size[size.upper()], date))
    click.echo(f"Struck {name} from the {size} ranking of {date}.")


@main.command()
@click.argument("search", default="")
@_database_flags
def groups(search: str, **flags: str | None) -> None:
    """List the groups, or those whose name contains SEARCH."""
    from .commands.together import list_groups

    list_groups(search, flags)


@main.command("remove-group")
@click.argument("group")
@_database_flags
def remove_group(group: str, **flags: str | None) -> None:
    """Delete a group, given its id, its link or its invitation."""
    from .commands.together import remove_group

    remove_group(group, flags)


@main.command("remove-match")
@click.argument("match")
@_database_flags
def remove_match(match: str, **flags: str | None) -> None:
    """Take a match away, given its id or its link."""
    from .commands.together import remove_match

    remove_match(match, flags)
