"""A contract for import-linter, which has none that covers every folder at once."""

from importlinter import Contract, ContractCheck, output

from tests.structure.source import reaches_past


class Interfaces(Contract):
    def check(self, graph, verbose, **kwargs):
        folders = {module.rpartition(".")[0] for module in graph.modules} - {""}
        faults = [
            f"{importer} -> {imported}"
            for importer in sorted(graph.modules)
            for imported in sorted(graph.find_modules_directly_imported_by(importer))
            if reaches_past(importer, imported, folders)
        ]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for fault in check.metadata["faults"]:
            output.print_error(fault)
