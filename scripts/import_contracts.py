"""A kind of contract for import-linter: a package may import only the standard library."""

import sys
from typing import cast

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    package = fields.StringField()
    except_for = fields.ListField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        package = cast(str, self.package)
        own = {package} | graph.find_descendants(package)
        allowed = own | (sys.stdlib_module_names - set(cast(list[str], self.except_for)))
        breaches = sorted(
            f"{module} imports {imported}"
            for module in own
            for imported in graph.find_modules_directly_imported_by(module) - allowed
        )
        return ContractCheck(kept=not breaches, metadata={"breaches": breaches})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for breach in check.metadata["breaches"]:
            output.print_error(breach)
