"""The docs point at things that exist, and their Python runs."""

import re
from pathlib import Path

import pytest

from surefoot.engine.solver import Reason, Role

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCES = (
    "engine store auth play schema resolvers server moved frontend/src frontend/worker tests"
    " benchmarks scripts"
)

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


def doc(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def output_of_examples(name, capsys):
    for example in re.findall(r"(?s)```python\n(.*?)```", doc(name)):
        exec(example, {})
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("solver.md", r"safe\.\n$"),
        ("review.md", r"KNOWN_MINE\n$"),
        ("pasting.md", r"(?s)without the labels above and on the left.*mine_count=1"),
        ("grades.md", r"^([.F0-8]{9}\n){9}$"),
    ],
)
def test_the_engines_examples_run(name, printed, capsys):
    assert re.search(printed, output_of_examples(name, capsys))


def test_the_example_proof_is_told_as_shown(capsys):
    assert f"```text\n{output_of_examples('proofs.md', capsys)}```" in doc("proofs.md")


@pytest.mark.parametrize(("names", "page"), [(Reason, "solver.md"), (Role, "proofs.md")])
def test_every_name_is_defined(names, page):
    assert [name for name in names if f"`{name}`" not in doc(page)] == []
