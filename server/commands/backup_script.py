"""Fitting what pg_dump wrote to the schema, the server and the psql that will load it."""

import re
from collections.abc import Callable, Iterable, Iterator

# It opens a backup of one schema. Without it, the tables are in `public`.
_NOTE = b"-- Schema: "
# pg_dump 17 opens with a setting that older servers refuse, and that changes nothing here.
_NEEDLESS_SETTING = b"SET transaction_timeout = 0;\n"
_RESTRICTION = re.compile(rb"\\(un)?restrict \w+\n")
_START_OF_ROWS = re.compile(rb"COPY .* FROM stdin;\n")
_END_OF_ROWS = b"\\.\n"
_START_OF_BODY = re.compile(rb" +AS (\$\w*\$)")


def note_of(schema: str) -> bytes:
    return _NOTE + schema.encode() + b"\n"


def fitted(script: Iterable[bytes], schema: str, can_restrict: bool) -> Iterator[bytes]:
    """The lines to load into `schema`, which exists. Rows and function bodies stay the same."""
    source, target = b"public", schema.encode()
    lines = iter(script)
    for line in lines:
        if line.startswith(_NOTE):
            source = line.removeprefix(_NOTE).removesuffix(b"\n")
        elif body := _START_OF_BODY.match(line):
            yield line
            if line.count(body[1]) == 1:
                yield from _up_to(lines, lambda each, quote=body[1]: quote in each)
        elif _RESTRICTION.fullmatch(line):
            if can_restrict:
                yield line
        elif line not in (_NEEDLESS_SETTING, *map(_creation_of, (source, target))):
            yield _moved(line, source, target)
            if _START_OF_ROWS.fullmatch(line):
                yield from _up_to(lines, lambda each: each == _END_OF_ROWS)


def _up_to(lines: Iterator[bytes], is_last: Callable[[bytes], bool]) -> Iterator[bytes]:
    for line in lines:
        yield line
        if is_last(line):
            return


def _creation_of(schema: bytes) -> bytes:
    return b"CREATE SCHEMA %b;\n" % schema


def _moved(line: bytes, source: bytes, target: bytes) -> bytes:
    """pg_dump puts the schema before every name, and a sequence's name is also inside a string."""
    names = {
        b"%b." % source: b"%b." % target,
        b"'%b." % source.replace(b"'", b"''"): b"'%b." % target.replace(b"'", b"''"),
    }
    pattern = rb"(?<=[ (:])(?:%b)" % b"|".join(map(re.escape, names))
    return re.sub(pattern, lambda found: names[found[0]], line)
