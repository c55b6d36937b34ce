"""The findings that a site has accepted, so that only new or worse ones fail.

The file holds digests, scores and the names of topics, but no words of any draft.

A review is found by its path or, if it was moved, by its digest. If its text is unchanged, only
stricter settings can fail it, since fresher past reviews are no fault of its writer. If it was
edited, it fails on what got worse. Say that the minimum is 40, and the baseline holds a review that
scores 25 by covering zoom and price:

    nothing is edited, and new reviews move its score to 20    passes
    a typo is mended                                           passes: it lost no topic
    the sentence on zoom is cut, and it scores 12              fails low-coverage
    the settings gain must-cover = ["battery"]                 fails missing-topic
"""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from unicodedata import normalize

from twocents.checking.result import FAILING, Diagnostic, Report
from twocents.errors import TwocentsError
from twocents.files import decode, replacing

_VERSION = 1


@dataclass(frozen=True, slots=True)
class _Entry:
    """How a review stood when the baseline was written."""

    digest: str
    category: str
    coverage: int
    covered: list[str]
    required: list[str]
    # How much there was of each kind of failing finding: see `_amounts`.
    findings: dict[str, int]


class Baseline:
    """One baseline file. Its paths are relative to its own folder."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._entries = _read(file) if file.exists() else {}
        # macOS can hold an accented name decomposed, while git checks it out composed.
        self._by_name = {normalize("NFC", name): entry for name, entry in self._entries.items()}
        self._by_digest = {entry.digest: name for name, entry in sorted(self._entries.items())}

    def applied(self, report: Report) -> Report:
        """The report without the findings that were there before."""
        if not self._entries:
            return report
        digest = _digest(report)
        entry = self._by_name.get(normalize("NFC", self._name(report))) or self._moved(digest)
        if not entry:
            return report
        if entry.digest == digest:
            kept = [d for d in report.diagnostics if d.fails and _is_new_demand(d, report, entry)]
        else:
            amounts = _amounts(report)
            kept = [
                d for d in report.diagnostics if not d.fails or _is_worse(d, report, amounts, entry)
            ]
        accepted = sum(d.fails for d in report.diagnostics) - sum(d.fails for d in kept)
        return replace(report, diagnostics=tuple(kept), accepted=accepted)

    def write(self, reports: Sequence[Report]) -> None:
        """Records these reviews as they stand, and keeps the others that still exist."""
        folder = self.file.parent
        entries = {name: each for name, each in self._entries.items() if (folder / name).exists()}
        entries |= {self._name(report): _entry(report) for report in reports}
        # A line to a review keeps diffs and merges small.
        rows = [f"  {json.dumps(n)}: {json.dumps(asdict(entries[n]))}" for n in sorted(entries)]
        text = f'{{"version": {_VERSION}, "reviews": {{\n' + ",\n".join(rows) + "\n}}\n"
        with replacing(self.file) as file:
            file.write(text)

    def _name(self, report: Report) -> str:
        path = report.draft.path
        if not path or path.drive != self.file.drive:
            return report.path
        return os.path.relpath(path, self.file.parent).replace(os.sep, "/")

    def _moved(self, digest: str) -> _Entry | None:
        """The entry of a review that was only renamed. A copy of one that still exists is new."""
        name = self._by_digest.get(digest)
        return self._entries[name] if name and not (self.file.parent / name).exists() else None


def _read(file: Path) -> dict[str, _Entry]:
    try:
        stored = json.loads(decode(file.read_bytes()))
        if stored["version"] > _VERSION:
            raise TwocentsError(f"{file}: this baseline needs a newer twocents")
        return {name: _checked(_Entry(**entry)) for name, entry in stored["reviews"].items()}
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        place = f":{error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise TwocentsError(
            f"{file}{place}: not a twocents baseline. Restore it, or delete it and write a new "
            "one with: twocents check --write-baseline"
        ) from None


def _checked(entry: _Entry) -> _Entry:
    """Raises where a value has the wrong type."""
    "".join([entry.digest, entry.category, *entry.covered, *entry.required])
    sum(entry.findings.values(), entry.coverage + 0)
    return entry


def _entry(report: Report) -> _Entry:
    return _Entry(
        _digest(report),
        report.category,
        report.coverage,
        sorted(topic.name for topic in report.covered),
        sorted(report.assessment.subject.must_cover),
        dict(sorted(_amounts(report).items())),
    )


def _digest(report: Report) -> str:
    """The same whichever line endings git checked the file out with."""
    text = "\n".join(report.draft.text.rstrip().splitlines())
    return hashlib.blake2b(text.encode("utf-8", "replace"), digest_size=8).hexdigest()


def _kind(rule: str, topic: str | None) -> str:
    return f"{rule}: {topic}" if topic else rule


def _amounts(report: Report) -> Counter[str]:
    """The number of failing findings by rule and topic; for copied text, the number of words."""
    amounts: Counter[str] = Counter()
    for finding in report.assessment.findings:
        if finding.severity in FAILING:
            words = len(report.draft.prose[slice(*finding.span)].split())
            kind = _kind(finding.rule, finding.topic.name if finding.topic else None)
            amounts[kind] += words if finding.rule == "copied-text" else 1
    return amounts


def _is_new_demand(diagnostic: Diagnostic, report: Report, entry: _Entry) -> bool:
    """Nobody touched the review, so only stricter settings can fail it: past reviews cannot."""
    if _kind(diagnostic.rule, diagnostic.topic) in entry.findings:
        return False
    if diagnostic.rule in ("bad-front-matter", "bad-comment", "no-tip"):
        return True
    # Another category brings its own overrides, and fresher reviews can change the category.
    if report.category != entry.category:
        return False
    if diagnostic.rule == "low-coverage":
        return entry.coverage < _steady_minimum(report)
    required = report.assessment.subject.must_cover
    return diagnostic.topic in required and diagnostic.topic not in entry.required


def _is_worse(diagnostic: Diagnostic, report: Report, amounts: Counter[str], entry: _Entry) -> bool:
    kind = _kind(diagnostic.rule, diagnostic.topic)
    if diagnostic.rule == "low-coverage" and report.coverage < report.minimum:
        if set(entry.covered) - {topic.name for topic in report.covered}:
            return report.coverage < entry.coverage or kind not in entry.findings
        # A review that lost no topic keeps its score, however the shares have moved since.
        score = max(report.coverage, entry.coverage)
        return kind not in entry.findings and score < _steady_minimum(report)
    return amounts[kind] > entry.findings.get(kind, 0)


def _steady_minimum(report: Report) -> int:
    """The minimum that the settings ask for, if any. The default moves with reviews and models."""
    settings = report.settings
    return settings.min_coverage if settings.min_coverage == settings.min_coverage_by_guide else 0
