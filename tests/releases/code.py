"""The Python code and the schema of each release, as `record.py` archived it."""

import ast
import sys
import tarfile
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(
    (file.name.removesuffix(".tar.gz") for file in FOLDER.glob("*.tar.gz")),
    key=lambda release: [int(part) for part in release.split(".")],
)


def files_of(release):
    with tarfile.open(FOLDER / f"{release}.tar.gz") as archive:
        return {each.name: archive.extractfile(each).read() for each in archive if each.isfile()}


def schema_of(release):
    return files_of(release)["surefoot/schema/schema.graphql"].decode()


def modules_of(release):
    """Each module's syntax tree, by import path."""
    return {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): ast.parse(content)
        for name, content in files_of(release).items()
        if name.endswith(".py")
    }


def unpack(release, folder):
    """Returns the `surefoot` command of that release. It runs on today's libraries."""
    # With an __init__.py, the package takes no module from the installed one.
    for name, content in {"surefoot/__init__.py": b"", **files_of(release)}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return "env", f"PYTHONPATH={folder}", sys.executable, "-m", "surefoot.server"
