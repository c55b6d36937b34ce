"""`--format github`: workflow commands, which become annotations, and a job summary."""

import re
from collections.abc import Iterator, Sequence

from twocents.checking.reports.identity import repository_path
from twocents.checking.reports.summary import missing, verdict
from twocents.checking.result import Report
from twocents.output import printable
from twocents.text.phrasing import counted

_COMMANDS = {"error": "error", "warning": "warning", "info": "notice", "hint": "notice"}
# GitHub drops a summary of more than a mebibyte.
_LONGEST_SUMMARY = 200_000
_MISSING = 5
_MARKS = re.compile(r"[!-/:-@\[-`{-~]")


def render(reports: Sequence[Report]) -> str:
    """A command for each finding. A step shows only ten of each kind, so failed reviews lead."""
    failed_first = sorted(reports, key=lambda report: report.passed)
    return "".join(command for report in failed_first for command in _commands(report))


def _commands(report: Report) -> Iterator[str]:
    path = repository_path(report, "GITHUB_WORKSPACE")
    for found in report.diagnostics:
        properties = {
            "title": f"twocents ({found.rule})",
            "file": path,
            "line": found.line,
            "endLine": found.end_line,
        }
        # The runner drops the columns of a range that spans lines.
        if found.line == found.end_line:
            properties |= {"col": found.column, "endColumn": found.end_column}
        listed = ",".join(f"{name}={_property(str(value))}" for name, value in properties.items())
        # The log has every message, but none of the properties.
        message = _data(printable(f"{path}:{found.line}: {found.message}"))
        yield f"::{_COMMANDS[found.severity]} {listed}::{message}\n"


def job_summary(reports: Sequence[Report]) -> str:
    """A Markdown table of the reviews, with the failed and the thinnest first."""
    text = f"## twocents\n\n{verdict(reports)}\n\n"
    if reports:
        text += "| Review | Result | Coverage | Missing |\n|---|---|--:|---|\n"
    for shown, report in enumerate(sorted(reports, key=lambda r: (r.passed, r.coverage, r.path))):
        if len(text) > _LONGEST_SUMMARY:
            return f"{text}\nAnd {counted(len(reports) - shown, 'other review')}.\n"
        rules = dict.fromkeys(found.rule for found in report.diagnostics if found.fails)
        result = f"❌ {', '.join(rules)}" if rules else "✅ passed"
        topics = ", ".join(_escaped(topic.name) for topic in missing(report)[:_MISSING])
        path = _escaped(repository_path(report, "GITHUB_WORKSPACE"))
        text += f"| {path} | {result} | {report.coverage}% | {topics} |\n"
    return text


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return printable(_data(text)).replace(":", "%3A").replace(",", "%2C")


def _escaped(text: str) -> str:
    """Text that Markdown shows as it is. Full stops, dashes and slashes are safe within a cell."""
    return _MARKS.sub(lambda m: m[0] if m[0] in ".-/" else f"\\{m[0]}", printable(text))
