"""`--format html`: one page with no scripts and no links out, fit to keep as a CI artifact."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import pairwise
from pathlib import Path

from twocents.checking.reports.summary import missing, subject_line, verdict
from twocents.checking.result import Diagnostic, Report
from twocents.guides.topic import Topic
from twocents.output import printable
from twocents.settings.rules import LEVELS

# A matrix shows this many topics: those that lead for the most drafts.
_COLUMNS = 24

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'">
<title>Review coverage</title>
<style>
{style}</style>
</head>
<body>
<h1>Review coverage</h1>
<p>{verdict}</p>
{body}
</body>
</html>
"""
_LEGEND = """<p class="legend soft"><span><span class="yes">✓</span> covered</span>
<span>○ not covered</span> <span><span class="required">✗</span> required and not covered</span>
<span>blank: not scored</span></p>"""


def render(reports: Sequence[Report]) -> str:
    """The failures with their reasons, a matrix for each category, and then each draft."""
    numbered = list(enumerate(sorted(reports, key=lambda report: report.passed), 1))
    body = []
    if failed := [_failure(*pair) for pair in numbered if not pair[1].passed]:
        body += ["<h2>Failed</h2>", '<ul class="failures">', *failed, "</ul>"]
    body += ["<h2>Topics</h2>", _LEGEND] if reports else []
    for category in sorted({report.category for report in reports}):
        body += _matrix(category, [pair for pair in numbered if pair[1].category == category])
    body += ["<h2>Reviews</h2>", *(_article(*pair) for pair in numbered)] if reports else []
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    return _PAGE.format(style=style, verdict=verdict(reports), body="\n".join(body))


def _text(text: str) -> str:
    return escape(printable(text))


def _score(report: Report) -> str:
    state = "passed" if report.passed else "failed"
    scale = f'max="100" low="{report.minimum}" optimum="100"'
    meter = f'<meter {scale} value="{report.coverage}"></meter>'
    return f'{meter} {report.coverage}% <span class="{state}">{state}</span>'


def _link(number: int, report: Report) -> str:
    # A long path may break after any folder.
    return f'<a href="#review-{number}">{_text(report.path).replace("/", "/<wbr>")}</a>'


def _findings(diagnostics: Iterable[Diagnostic]) -> str:
    items = "".join(
        f'<li><span class="{found.severity}">{found.severity}</span> {_text(found.message)} '
        f'<span class="soft rule">{found.rule}, line {found.line}</span></li>'
        for found in sorted(diagnostics, key=lambda found: LEVELS.index(found.severity))
    )
    return items and f'<ul class="findings">{items}</ul>'


def _failure(number: int, report: Report) -> str:
    reasons = _findings(found for found in report.diagnostics if found.fails)
    return f"<li>{_link(number, report)}{reasons}</li>"


def _topics(heading: str, topics: Sequence[Topic]) -> str:
    names = _text(", ".join(topic.name for topic in topics))
    return names and f"<h4>{heading}</h4>\n<p>{names}</p>\n"


def _matrix(category: str, numbered: list[tuple[int, Report]]) -> Iterator[str]:
    weights: Counter[str] = Counter()
    for _, report in numbered:
        leading = [topic.name for topic in report.assessment.coverage.leading]
        weights.update({name: 2 * len(leading) - place for place, name in enumerate(leading)})
        weights.update(dict.fromkeys(report.assessment.subject.must_cover, 100))
    names = [name for name, _ in weights.most_common(_COLUMNS)]
    heads = "".join(f'<th scope="col"><span>{_text(name)}</span></th>' for name in names)
    yield f'<h3>{_text(category)}</h3>\n<div class="matrix"><table>'
    yield '<thead><tr><th scope="col">Review</th><th scope="col">Coverage</th>'
    yield f"{heads}</tr></thead><tbody>"
    for number, report in numbered:
        coverage = report.assessment.coverage
        cells = {t.name: '<td class="soft" title="not covered">○</td>' for t in coverage.leading}
        cells |= {t.name: '<td class="required" title="required">✗</td>' for t in coverage.missing}
        cells |= {t.name: '<td class="yes" title="covered">✓</td>' for t in report.covered}
        link = _link(number, report)
        row = "".join(cells.get(name, "<td></td>") for name in names)
        yield f'<tr><th scope="row">{link}</th><td class="score">{_score(report)}</td>{row}</tr>'
    yield "</tbody></table></div>"


def _article(number: int, report: Report) -> str:
    topics = _topics("Covered", report.covered) + _topics("Not covered", missing(report))
    return (
        f'<article id="review-{number}"><h3>{_text(report.path)}</h3>\n'
        f'<p class="soft">{_text(subject_line(report))}</p>\n<p>{_score(report)}</p>\n'
        f"{_findings(report.diagnostics)}\n{topics}"
        f'<div class="draft">{"".join(_marked(report)).strip()}</div></article>'
    )


def _marked(report: Report) -> Iterator[str]:
    """The draft's body. Marks can overlap, so it is cut wherever one starts or ends."""
    text, coverage = report.draft.text, report.assessment.coverage
    marks = [(s, "covers", each.topic.name) for each in coverage.covered for s in each.spans]
    marks += [(s, "bare", each.topic.name) for each in coverage.bare for s in each.spans]
    marks += [(f.span, "copied", "") for f in report.assessment.findings if f.rule == "copied-text"]
    body = report.draft.front_matter.end if report.draft.front_matter else 0
    # A topic that is listed as `covered` has its words in the front matter, which is not shown.
    marks = sorted((mark for mark in marks if mark[0].start >= body), reverse=True)
    active = marks[:0]
    for start, end in pairwise(sorted({body, len(text), *(at for m in marks for at in m[0])})):
        while marks and marks[-1][0].start <= start:
            active.append(marks.pop())
        active = [mark for mark in active if mark[0].end > start]
        piece = "\n".join(map(_text, text[start:end].replace("\r\n", "\n").split("\n")))
        if topics := {name: span.end for span, kind, name in active if kind == "covers"}:
            # A label follows the last of the words, unless they say the topic's name themselves.
            ending = [n for n, at in topics.items() if at == end and n not in piece.lower()]
            label = f' data-topic="{_text(", ".join(ending))}"' if ending else ""
            piece = f'<mark title="{_text(", ".join(topics))}"{label}>{piece}</mark>'
        for kind, title in (("bare", "named, with nothing said"), ("copied", "from a past review")):
            if any(mark[1] == kind for mark in active):
                piece = f'<span class="{kind}" title="{title}">{piece}</span>'
        yield piece
