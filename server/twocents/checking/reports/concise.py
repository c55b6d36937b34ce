"""`--format concise`: a line to a finding, in the form that editors and compilers share."""

from collections.abc import Sequence

from twocents.checking.result import Diagnostic, Report
from twocents.output import inert, printable


def render(reports: Sequence[Report]) -> str:
    """Every finding."""
    return "".join(f"{line(r.path, each)}\n" for r in reports for each in r.diagnostics)


def line(path: str, found: Diagnostic) -> str:
    """One finding."""
    place = f"{path}:{found.line}:{found.column}"
    return inert(printable(f"{place}: {found.severity}: {found.message} [{found.rule}]"))
