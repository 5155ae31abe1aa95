"""A backup file: gzipped SQL under a line that says what it is. gzip's checksum covers it all."""

import fcntl
import gzip
import os
import re
import tempfile
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from ..failure import CommandFailed

_HEADER = b"-- Surefoot backup, format %d\n"
_HEADER_PATTERN = re.compile(rb"-- Surefoot backup, format (\d+)\n")
_PIECE_BYTES = 64 * 1024
_DAMAGED = (gzip.BadGzipFile, EOFError, zlib.error)


@dataclass(frozen=True)
class Backup:
    script: Path
    format: int  # the number of its last migration


@contextmanager
def writing(file: Path, format: int) -> Generator[gzip.GzipFile]:
    """Only its owner can read it, and it takes an earlier backup's place only once it is whole."""
    try:
        if file.exists() and not _may_replace(file):
            raise CommandFailed(f"{file} exists and is not a Surefoot backup. Choose another name.")
        descriptor, name = tempfile.mkstemp(dir=file.parent, prefix=".surefoot-backup-")
        draft = Path(name)
        try:
            with os.fdopen(descriptor, "wb") as raw:
                with gzip.GzipFile("", "wb", compresslevel=6, fileobj=raw) as packed:
                    packed.write(_HEADER % format)
                    yield packed
                raw.flush()
                _write_through(raw.fileno())
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CommandFailed(f"Cannot write {file}: {error.strerror}.") from None


def _write_through(descriptor: int) -> None:
    os.fsync(descriptor)
    if full_sync := getattr(fcntl, "F_FULLFSYNC", None):  # macOS's fsync stops at the disk's cache
        with suppress(OSError):  # a network's disk may not have it
            fcntl.fcntl(descriptor, full_sync)


def verify(file: Path) -> int:
    """Its format. All of it is read, and so checked."""
    with _opened(file) as (packed, format), _reading(file):
        while packed.read(_PIECE_BYTES):
            pass
    return format


@contextmanager
def unpacked(
    file: Path, fit: Callable[[Iterable[bytes]], Iterable[bytes]] = iter
) -> Generator[Backup]:
    """Its lines pass through `fit`. All are read, and so checked, before any is used."""
    with _opened(file) as (packed, format), ExitStack() as stack:
        try:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="surefoot-restore-"))
            script = Path(folder, "backup.sql")
            with script.open("wb") as unpacking:
                unpacking.writelines(fit(_lines_in(packed, file)))
        except OSError as error:
            raise CommandFailed(
                f"Cannot unpack {file} into the temporary directory: {error.strerror}. "
                "Make room there, or name another in TMPDIR. Nothing was changed."
            ) from None
        yield Backup(script, format)


@contextmanager
def _opened(file: Path) -> Generator[tuple[gzip.GzipFile, int]]:
    """What follows its header, and its format."""
    with ExitStack() as stack:
        with _reading(file):
            packed = stack.enter_context(gzip.open(file))
            format = _read_header(packed)
        if format is None:
            raise CommandFailed(f"{file} is not a Surefoot backup. Nothing was changed.")
        yield packed, format


def _lines_in(packed: gzip.GzipFile, file: Path) -> Iterator[bytes]:
    with _reading(file):
        yield from packed


@contextmanager
def _reading(file: Path) -> Generator[None]:
    try:
        yield
    except _DAMAGED:
        raise CommandFailed(f"{file} is damaged or cut short. Nothing was changed.") from None
    except OSError as error:
        raise CommandFailed(f"Cannot read {file}: {error.strerror}.") from None


def _may_replace(file: Path) -> bool:
    if not file.is_file():
        return False
    with gzip.open(file) as packed:
        return file.stat().st_size == 0 or _read_header(packed) is not None


def _read_header(packed: gzip.GzipFile) -> int | None:
    try:
        header = _HEADER_PATTERN.fullmatch(packed.readline(100))
    except _DAMAGED:
        return None
    return int(header[1]) if header else None
