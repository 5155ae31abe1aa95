"""Keeps a released import path working after its module has moved. `paths.py` lists them.

Each layer that has such a path calls `keep_old_paths` as it is imported.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

from .paths import MOVED, OLD_NAMES

_ROOT = "surefoot."


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        is_moved = fullname.startswith(_ROOT) and fullname.removeprefix(_ROOT) in MOVED
        return ModuleSpec(fullname, self) if is_moved else None

    def exec_module(self, module: ModuleType) -> None:
        old_path = module.__name__.removeprefix(_ROOT)
        current = import_module(_ROOT + MOVED[old_path])
        if old_path not in OLD_NAMES:
            # An import gives whatever it finds here afterwards, so both paths name one module.
            sys.modules[module.__name__] = current
            return
        for name, value in vars(current).items():
            if not name.startswith("__"):
                setattr(module, name, value)
        for name, successor in OLD_NAMES[old_path].items():
            home, _, new_name = successor.rpartition(".")
            setattr(module, name, getattr(import_module(_ROOT + home), new_name))


_FINDER = _OldPaths()


def keep_old_paths() -> None:
    if _FINDER not in sys.meta_path:
        sys.meta_path.append(_FINDER)
