"""`--format json`."""

import json
from collections.abc import Sequence

from twocents.checking.result import Report


def render(reports: Sequence[Report]) -> str:
    """A line to a review. It is ASCII, so no review text can steer a terminal."""
    files = ",\n".join("  " + json.dumps(report.as_json()) for report in reports)
    return f'{{"files": [\n{files}\n]}}\n' if files else '{"files": []}\n'
