"""Every module of a release keeps its import path, its names and their parameters."""

import ast
import inspect
import re
from importlib import import_module
from importlib.util import find_spec

import pytest

from surefoot.moved.paths import MOVED, OLD_NAMES

from .code import RELEASES, modules_of

_FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef
# For the fields of a dataclass.
_NO_PARAMETER = re.compile(r"ClassVar|init=False")
_HAS_DEFAULT = re.compile(r" = (?!field\()|default")


def definitions(body):
    """The public names that a module or a class defines, each with its statement."""
    for node in body:
        match node:
            case ast.If():
                yield from definitions(node.orelse)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                if not node.name.startswith("_") or node.name == "__init__":
                    yield node.name, node
            case ast.Assign() | ast.AnnAssign():
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                for target in (each for one in targets for each in ast.walk(one)):
                    is_bound = isinstance(target, ast.Name) and isinstance(target.ctx, ast.Store)
                    if is_bound and not target.id.startswith("_"):
                        yield target.id, node


def calls_of(node):
    """What a caller could pass: the names by position, those by keyword, and those they had to."""
    if isinstance(node, _FUNCTIONS):
        arguments = node.args
        ordered = [each.arg for each in arguments.posonlyargs + arguments.args]
        named = dict(zip((a.arg for a in arguments.kwonlyargs), arguments.kw_defaults, strict=True))
        required = ordered[: len(ordered) - len(arguments.defaults)]
        return ordered, list(named), required + [name for name in named if named[name] is None]
    fields = {
        each.target.id: ast.unparse(each)
        for each in node.body
        if isinstance(each, ast.AnnAssign) and not _NO_PARAMETER.search(ast.unparse(each))
    }
    return list(fields), [], [name for name in fields if not _HAS_DEFAULT.search(fields[name])]


def breaks_of_call(node, function):
    ordered, named, required = calls_of(node)
    today = inspect.signature(function).parameters
    single = {
        name: each
        for name, each in today.items()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    }
    by_position = [name for name, each in single.items() if each.kind is not each.KEYWORD_ONLY]
    if by_position[: len(ordered)] != ordered:
        yield f"took {ordered}, and takes {by_position}"
    for name in named:
        if name not in single:
            yield f"no longer takes {name}"
    for name, each in single.items():
        if each.default is each.empty and name not in required:
            yield f"now requires {name}"


def is_plain_dataclass(node):
    return not node.bases and any("dataclass" in ast.unparse(d) for d in node.decorator_list)


def breaks(body, holder, path):
    declared = set()
    for each in getattr(holder, "__mro__", ()):
        declared |= inspect.get_annotations(each).keys() | vars(each).keys()
    for name, node in definitions(body):
        if not hasattr(holder, name) and name not in declared:
            yield f"{path}.{name} is gone"
            continue
        today = inspect.getattr_static(holder, name, None)
        today = getattr(today, "__func__", today)
        if isinstance(node, ast.ClassDef):
            yield from breaks(node.body, today, f"{path}.{name}")
            if is_plain_dataclass(node):
                yield from (f"{path}.{name} {each}" for each in breaks_of_call(node, today))
        elif isinstance(node, _FUNCTIONS) and inspect.isfunction(today):
            yield from (f"{path}.{name} {each}" for each in breaks_of_call(node, today))


@pytest.mark.parametrize("release", RELEASES)
def test_nothing_that_a_release_defined_is_lost(release):
    modules, found = modules_of(release), []
    assert "surefoot.engine.game" in modules
    for path, tree in modules.items():
        if path.endswith(".__main__"):  # importing one would run it
            assert find_spec(path)
        else:
            found += breaks(tree.body, import_module(path), path)
    assert found == []


@pytest.mark.parametrize(
    ("released", "complaint"),
    [
        ("def shuffle(game): ...", "shuffle is gone"),
        ("class Game:\n def undo(self): ...", "undo is gone"),
        ("def abandon(game, at, ending): ...", "took"),
        ("def abandon(game, ending): ...", "now requires at"),
        ("def take_hint(game, *, free=False): ...", "no longer takes free"),
        ("@dataclass\nclass Played:\n game: Game", "now requires click"),
    ],
)
def test_each_kind_of_break_would_be_seen(released, complaint):
    [found] = breaks(ast.parse(released).body, import_module("surefoot.engine.game"), "game")
    assert complaint in found


def test_an_old_path_names_the_very_module_that_the_server_uses():
    for old, new in MOVED.items():
        if old not in OLD_NAMES:
            assert import_module(f"surefoot.{old}") is import_module(f"surefoot.{new}")


def test_the_table_holds_only_paths_that_were_released():
    released = {path for release in RELEASES for path in modules_of(release)}
    assert {f"surefoot.{old}" for old in MOVED} <= released
