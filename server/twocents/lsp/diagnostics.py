"""Findings as diagnostics."""

from collections.abc import Iterable
from functools import cache

from lsprotocol.types import CodeDescription, Diagnostic, DiagnosticSeverity

from twocents.assess.assessment import Finding
from twocents.lsp.view import View
from twocents.output import printable
from twocents.settings.rules import rule_page

_SEVERITIES = {
    "error": DiagnosticSeverity.Error,
    "warning": DiagnosticSeverity.Warning,
    "info": DiagnosticSeverity.Information,
    "hint": DiagnosticSeverity.Hint,
}


def diagnostics(snapshot: View, findings: Iterable[Finding]) -> list[Diagnostic]:
    """Each links to its rule's page, which is installed with the server."""
    return [
        Diagnostic(
            range=snapshot.positions.range(finding.span),
            message=printable(finding.message),
            severity=_SEVERITIES[finding.severity],
            code=finding.rule,
            code_description=_page(finding.rule),
            source="twocents",
        )
        for finding in findings
    ]


@cache
def _page(rule: str) -> CodeDescription:
    return CodeDescription(rule_page(rule).as_uri())
