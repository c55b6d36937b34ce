"""`--format json`."""

from collections.abc import Sequence

from twocents.checking.result import Report
from twocents.output import json_text


def render(reports: Sequence[Report]) -> str:
    """A line to a review."""
    files = ",\n".join("  " + json_text(report.as_json()) for report in reports)
    return f'{{"files": [\n{files}\n]}}\n' if files else '{"files": []}\n'
