"""Plain text and Markdown: one review, a list of them, or a page that was copied."""

import re
from collections.abc import Iterator
from pathlib import Path

from twocents.drafts.draft import has_review_name, parse_draft
from twocents.paths import STDIN
from twocents.settings.model import Settings
from twocents.sources import limits
from twocents.sources.formats.own_drafts import is_own_draft
from twocents.sources.pages.boilerplate import classified
from twocents.sources.pages.doubts import without_doubtful
from twocents.sources.pages.pasted import pasted_rows
from twocents.sources.pages.refusal import refuse_if_from_page, refuse_unless_reviews
from twocents.sources.records import Reading, Row
from twocents.sources.report import Answer, NoReviewsError, Question
from twocents.text.front_matter import read_front_matter
from twocents.text.markdown import to_prose

_SPLITS = {
    "rule": re.compile(r"^ *+(?:[-=*_~#] ?){3,}+ *+$", re.MULTILINE),
    "heading": re.compile(r"^(?=#{1,6} )", re.MULTILINE),
    "paragraph": re.compile(r"\n[^\S\n]*+\n"),
    "line": re.compile(r"\n"),
}
_NUMBERED = re.compile(
    r"^(?:#{1,6} |\*\*)?review ?#? ?\d+\b[*:. -]*+", re.MULTILINE | re.IGNORECASE
)
_BULLET = re.compile(r"(?:[-*•+]|\d{1,4}[.)]) +")
_HEADING = re.compile(r"\s*#{1,6} (.*)\n?")
_QUOTE_MARK = re.compile(r"^> ?", re.MULTILINE)
_GAP_BEFORE_MARK = re.compile(r"(?<! ) ++(?=[.,!?;:)](?:\s|$))")
_SIGNATURE = re.compile(r"\n[*_]*(?:[—–~]|--?) ?[A-Z][\w.'’]*(?:,? [A-Z][\w.'’]*){0,3}[*_]*$")
_WRAPPED_LINE = re.compile(r"[\w,]\n[a-z]")
_WRAPPED_WIDTHS = range(50, 121)


def document_rows(text: str, name: str, reading: Reading) -> list[Row]:
    """The reviews in a text, with the native fields. `name` is its file's, in lower case."""
    split = reading.request.split
    matter = read_front_matter(text)
    pasted_draft = reading.location == STDIN and ((matter and matter.fields) or is_own_draft(text))
    if pasted_draft and not split:
        raise NoReviewsError(
            f"{reading.name}: it is a draft, and would then be found to copy itself. To add it as "
            "a past review all the same, give `twocents corpus add` --split file",
            Question(
                "This is a draft, and would be found to copy itself. Add it all the same?",
                (Answer("Add it as a past review", "--split=file"),),
            ),
        )
    is_draft = (matter and matter.fields) or has_review_name(Path(name))
    if (is_draft and not split) or (pasted_draft and split == "file"):
        reading.report.form = "draft"
        return [(1, _draft(text, Path(name), reading))]
    page = [] if split else pasted_rows(text, reading)
    if page or reading.location == STDIN:
        reading.report.form = "selection"
    if page:
        reading.note("read as text copied from a review page")
        return page
    if not text.strip():
        raise NoReviewsError(f"{reading.name}: it is empty")
    markdown = name.endswith((".md", ".markdown"))
    pattern, split = _splitter(text, split, markdown)
    pieces = list(_pieces(text, pattern))
    bulleted = 2 * sum(bool(_BULLET.match(piece)) for _, piece in pieces) > len(pieces) > 1
    rows: list[Row] = [(line, _piece(piece, markdown, bulleted)) for line, piece in pieces]
    if not reading.request.split and not markdown:
        refuse_unless_reviews([piece for _, piece in pieces], reading)
        refuse_if_from_page([str(row["text"]) for _, row in rows], reading)
        rows = list(without_doubtful(rows, reading))
    if not reading.request.split and "\n" in text.strip():
        reading.note(f"read as one review to each {split}; --split chooses another way")
    return [(line, row) for line, row in rows if row["text"] or not row["title"]]


def _draft(text: str, path: Path, reading: Reading) -> dict[str, object]:
    if len(text) > 2 * limits.REVIEW_CHARACTERS:
        return {"text": text, "product": path.name}
    draft = parse_draft(text, path, Settings())
    product = draft.product.text if draft.product else ""
    if not product and draft.problems and not reading.request.product:
        line = text.count("\n", 0, draft.problems[0].span.start) + 1
        raise reading.refuse(f"line {line}: {draft.problems[0].message}")
    if draft.opted_in is False or not (product or reading.request.product):
        cause = "it opts out" if product else "it has no `product:`. Give one, or --product NAME"
        raise NoReviewsError(f"{reading.name}: {cause}")
    matter = read_front_matter(text)
    fields = (
        {f.key.text.lower(): f.values[0].text for f in matter.fields if f.values} if matter else {}
    )
    row = _piece(text[matter.span.end if matter else 0 :].strip(), markdown=True, quoted=False)
    return {
        "text": row["text"],
        "title": fields.get("title") or row["title"],
        "product": product,
        "category": draft.category.text if draft.category else "",
        "rating": fields.get("rating") or fields.get("stars"),
    }


def _splitter(text: str, split: str | None, markdown: bool) -> tuple[re.Pattern[str] | None, str]:
    if not split:
        if len(_NUMBERED.findall(text)) > 1:
            return _NUMBERED, "numbered heading"
        split = _likeliest_split(text.strip(), markdown)
    return _SPLITS.get(split), "ruled-off part" if split == "rule" else split


def _likeliest_split(text: str, markdown: bool) -> str:
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    plain = [line for line in lines if not line.startswith("#")]
    if sum(bool(part.strip()) for part in _SPLITS["rule"].split(text)) > 2:
        return "rule"
    if len(plain) > 1 and all(map(_BULLET.match, plain)):
        return "line"
    if markdown and len(plain) < len(lines):
        # The headings of one review name its topics.
        return "file"
    if _SPLITS["rule"].search(text) and not _SPLITS["rule"].match(lines[1 % len(lines)]):
        return "rule"
    # A stray blank line does not make two reviews of a long list.
    paragraphs = sum(bool(part.strip()) for part in _SPLITS["paragraph"].split(text))
    wrapped = max(map(len, lines)) in _WRAPPED_WIDTHS and 4 * len(
        _WRAPPED_LINE.findall(text)
    ) > len(lines)
    if paragraphs > 1 and (wrapped or 4 * paragraphs > len(lines)):
        return "paragraph"
    return "file" if wrapped else "line"


def _pieces(text: str, pattern: re.Pattern[str] | None) -> Iterator[tuple[int, str]]:
    """Each piece that has words, and the line that it starts on."""
    line, counted, start = 1, 0, 0
    gaps = [match.span() for match in pattern.finditer(text)] if pattern else []
    for end, after in (*gaps, (len(text), 0)):
        if any(map(str.isalpha, piece := text[start:end].lstrip())):
            line += text.count("\n", counted, counted := end - len(piece))
            yield line, piece.rstrip()
        start = after


def _piece(
    text: str, markdown: bool, bulleted: bool = False, quoted: bool = True
) -> dict[str, object]:
    """One review. In a list, each may be `quoted`; in a draft, a quote is someone else's."""
    row: dict[str, object] = {"text": text, "title": ""}
    if len(text) > limits.REVIEW_CHARACTERS:
        return row
    if bulleted and (bullet := _BULLET.match(text)):
        text = text[bullet.end() :]
    if heading := _HEADING.match(text):
        row["title"], text = heading[1].strip("# "), text[heading.end() :].strip()
    if quoted:
        text = _SIGNATURE.sub("", _QUOTE_MARK.sub("", text))
        first, _, rest = text.partition("\n")
        stars = next(classified(first), None) if rest else None
        if stars and stars.kind == "rating":
            row["rating"], row["title"], text = stars.rating, row["title"] or stars.text, rest
    if markdown:
        text = _GAP_BEFORE_MARK.sub("", to_prose(text, indented_code=False).text)
    else:
        text = _WRAPPED_LINE.sub(lambda match: match[0].replace("\n", " "), text)
    return row | {"text": text.strip()}
