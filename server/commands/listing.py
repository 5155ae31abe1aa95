"""Printing what members wrote, to any terminal or pipe."""

import os
import sys
from collections.abc import Generator
from contextlib import contextmanager

import click


def print_lines(lines: list[str]) -> None:
    encoding = sys.stdout.encoding
    click.echo("\n".join(lines).encode(encoding, "backslashreplace").decode(encoding))


@contextmanager
def until_reader_stops() -> Generator[None]:
    try:
        yield
    except BrokenPipeError:
        # The reader has seen enough, as `head` has. Python would flush again at its exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
