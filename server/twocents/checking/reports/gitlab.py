"""`--format gitlab`: a Code Quality report."""

from collections.abc import Sequence

from twocents.checking.reports.identity import fingerprinted, repository_path
from twocents.checking.result import Report
from twocents.output import json_text

_SEVERITIES = {"error": "major", "warning": "minor", "info": "info", "hint": "info"}


def render(reports: Sequence[Report]) -> str:
    """An entry for each finding."""
    entries = []
    for report in reports:
        path = repository_path(report, "CI_PROJECT_DIR")
        entries += [
            {
                "description": found.message,
                "check_name": found.rule,
                "fingerprint": fingerprint,
                "severity": _SEVERITIES[found.severity],
                "location": {"path": path, "lines": {"begin": found.line, "end": found.end_line}},
            }
            for found, fingerprint in fingerprinted(report, path)
        ]
    return json_text(entries, indent=2) + "\n"
