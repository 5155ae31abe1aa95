"""The docs point at things that exist, and their Python runs."""

import re
from pathlib import Path

import pytest

from surefoot.engine.solver import Reason

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCES = (
    "engine store auth play schema resolvers server moved frontend/src tests benchmarks scripts"
)
SOLVER = (ROOT / "docs" / "solver.md").read_text("utf-8")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@each_page
def test_each_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_each_source_file_that_is_named_exists():
    files = [str(file) for folder in SOURCES.split() for file in (ROOT / folder).rglob("*.*")]
    text = "".join(page.read_text("utf-8") for page in PAGES)
    named = set(re.findall(r"`([\w/-]+(?:\.test)?\.(?:py|tsx?))`", text))
    assert "engine/modes.py" in named
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_the_engines_examples_run(capsys):
    for example in re.findall(r"(?s)```python\n(.*?)```", SOLVER):
        exec(example, {})
    assert capsys.readouterr().out.endswith("KNOWN_MINE\n")


def test_every_reason_is_defined():
    assert [reason for reason in Reason if f"`{reason}`" not in SOLVER] == []
