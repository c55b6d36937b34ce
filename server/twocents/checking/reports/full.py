"""`--format full`: for a person at a terminal."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from twocents.assess.rules.case import anchor
from twocents.checking.reports.summary import missing, subject_line, verdict
from twocents.checking.result import Diagnostic, Report
from twocents.coverage.ranking import score
from twocents.guides.topic import Topic
from twocents.output import inert, printable
from twocents.text.lines import Lines

_BOLD, _DIM, _RED, _GREEN = "1", "2", "1;31", "1;32"
_COLOURS = {"error": _RED, "warning": "1;33", "info": "1;36", "hint": "36"}
_BAR = 20
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
# These are mended by writing more, and not on any one line.
_OMISSIONS = ("missing-topic", "low-coverage", "no-tip")


class Terminal(NamedTuple):
    """What the output may use."""

    width: int = 100
    colour: bool = False

    def paint(self, text: str, code: str) -> str:
        """The text in a colour, if there are colours."""
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour and code else text

    def wrap(self, label: str, text: str, code: str = "", text_code: str = "") -> Iterator[str]:
        """Text that hangs from a label, or on a narrow terminal runs on beneath it."""
        indent = " " * (len(label) if len(label) < self.width // 3 else 2)
        lines = map(inert, _wrapped(label + printable(text), self.width, indent))
        for number, line in enumerate(lines):
            head = len(label) if number == 0 else 0
            yield self.paint(line[:head], code if head else "") + self.paint(line[head:], text_code)


def _wrapped(text: str, width: int, indent: str) -> Iterator[str]:
    """What `textwrap` would give, which took a tenth of a large run."""
    while len(text) > width:
        cut = text.rfind(" ", len(indent) + 1, width + 1)
        cut = cut if cut > 0 else width
        yield text[:cut].rstrip()
        text = indent + text[cut:].lstrip()
    yield text


def render(reports: Sequence[Report], terminal: Terminal = Terminal()) -> str:  # noqa: B008
    """Each review, and then the verdict. Among several, those with nothing to say are left out."""
    lines: list[str] = []
    for report in reports:
        if report.diagnostics or len(reports) == 1:
            lines += *_review(report, terminal), ""
    passed = all(report.passed for report in reports)
    lines += terminal.wrap("", verdict(reports), text_code=_GREEN if passed else _RED)
    failures = (found for report in reports for found in report.diagnostics if found.fails)
    if failing := min(failures, key=lambda found: found.severity != "error", default=None):
        lines += terminal.wrap("", f"To learn more: twocents rule {failing.rule}", text_code=_DIM)
    return "\n".join(lines) + "\n"


def _review(report: Report, terminal: Terminal) -> Iterator[str]:
    yield from terminal.wrap("", report.path, text_code=_BOLD)
    yield from terminal.wrap("  ", subject_line(report), text_code=_DIM)
    yield from _bar(report, terminal)
    if report.covered:
        yield from terminal.wrap("  Covered   ", ", ".join(t.name for t in report.covered))
    if topics := missing(report):
        yield from terminal.wrap("  Missing   ", ", ".join(map(_with_share, topics)))
    source = Lines(report.draft.text)
    whole_draft = source.place(anchor(report.draft).start)
    spaced = False
    for found in report.diagnostics:
        marked = (found.line, found.column) != whole_draft or found.rule == "bad-front-matter"
        if marked or not spaced:
            yield ""
        if marked:
            yield from _excerpt(source.line(found.line), found, terminal)
        spaced = not marked
        label = f"  {found.line}:{found.column} {found.severity} "
        yield from terminal.wrap(label, f"{found.message} [{found.rule}]", _COLOURS[found.severity])
    if step := _next_step(report):
        yield ""
        yield from terminal.wrap("  Next      ", step, _BOLD)


def _bar(report: Report, terminal: Terminal) -> Iterator[str]:
    least = report.minimum
    size = max(5, min(_BAR, terminal.width - 31))
    filled = round(size * report.coverage / 100)
    bar = "█" * filled + "░" * (size - filled)
    note = f"{bar} {report.coverage}%" + (f" (minimum {least}%)" if least else "")
    for line in terminal.wrap("  Coverage  ", note):
        yield line.replace(bar, terminal.paint(bar, "32" if report.coverage >= least else "33"))


def _with_share(topic: Topic) -> str:
    return f"{topic.name} ({topic.share:.0%})" if (topic.share or 0) >= 0.01 else topic.name


def _excerpt(line: str, found: Diagnostic, terminal: Terminal) -> Iterator[str]:
    """As much of the source line as fits around the finding."""
    gutter = f"  {found.line} │ "
    room = max(8, terminal.width - len(gutter))
    start = found.column - 1
    end = found.end_column - 1 if found.end_line == found.line else len(line)
    first = (
        0
        if _width(line[: min(end, start + room // 2, room + 1)]) < room
        else max(0, start - room // 4)
    )
    shown = printable("…" + line[first + 1 : first + room + 1] if first else line[: room + 1])
    while _width(shown) > room:
        shown = shown[:-2] + "…"
    yield terminal.paint(gutter, _DIM) + shown
    before, within = shown[: start - first], shown[start - first : end - first]
    carets = terminal.paint("^" * max(1, _width(within)), _COLOURS[found.severity])
    yield terminal.paint("│ ".rjust(len(gutter)), _DIM) + " " * _width(before) + carets


def _width(text: str) -> int:
    others = _NOT_ASCII.findall(text)
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in others)
    return len(text) + wide - sum(unicodedata.combining(c) > 0 for c in others)


def _next_step(report: Report) -> str:
    """The least that would make the review pass, or else the best topic to add."""
    failing = [found for found in report.diagnostics if found.fails]
    if other := next((found for found in failing if found.rule not in _OMISSIONS), None):
        return f"Mend the {other.rule} {other.severity} on line {other.line}."
    names = [found.topic for found in failing if found.topic]
    if any(found.rule == "low-coverage" for found in failing):
        names = list(dict.fromkeys(names + _to_reach_minimum(report)))
    if names:
        listed = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
        return f"To pass, say what you found about {listed}."
    if failing or not report.suggestions:
        return ""
    best = report.suggestions[0]
    return f"Add a sentence on {best.name}. {best.pointer}".rstrip()


def _to_reach_minimum(report: Report) -> list[str]:
    leading = report.assessment.coverage.leading
    have = {topic.name for topic in (*report.covered, *report.assessment.coverage.missing)}
    covered = {i for i, topic in enumerate(leading) if topic.name in have}
    names = []
    for i, topic in enumerate(leading):
        if i not in covered and score(leading, covered) < report.minimum:
            covered.add(i)
            names.append(topic.name)
    return names
