"""Text copied from a review page, split into reviews.

Sites differ in the order of things, but each opens a review with some of a profile, a rating and a
date. So a review starts where one of those comes round again, and its text is what follows them.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import islice, pairwise

from twocents.sources.columns.contents import REPLY
from twocents.sources.pages.boilerplate import FREE, Line, classified, helpful_votes
from twocents.sources.pages.refusal import refuse_unless_reviews
from twocents.sources.pages.wording import NAME_WORDS, is_ended, is_name, is_worded, judges
from twocents.sources.records import Reading, Row
from twocents.text.language import STOPWORDS

_HEADS = ("profile", "rating", "date")
_LOOKED_AT = 3_000
_JUDGED_LINES = 5
_LONGEST_TITLE = 130
_LONGEST_FIRST_LINE = 80
_PROSE_WORDS = 8
# Initials, a name, a town and a room may stand before a review's first known line.
_MOST_NAME_LINES = 5
# Lines that only sites with titles have.
_TITLED = re.compile(r"contribution|wrote a review|date of (?:stay|exp|visit)|^reviewed", re.I)
_ALL_REVIEWS = re.compile(r"all.* reviews", re.IGNORECASE)
_SHELVES = re.compile(r"[a-z\d-]+(?: [a-z\d-]+){0,9}(?: ?\.\.\.more)?")
_DASHES = ("-", "–", "—")
_HAS_NAME = re.compile(r"photo of|wrote a review", re.IGNORECASE)


@dataclass(slots=True)
class _Entry:
    """The lines from one review's head to the next, without any reply."""

    lines: list[Line] = field(default_factory=list)
    heads: dict[str, int] = field(default_factory=dict)
    # Whether its text has been seen, so that any head must be the next review's.
    closed: bool = False
    following: Line | None = None


def pasted_rows(text: str, reading: Reading, strict: bool = False) -> list[Row]:
    """The reviews in a text, or none if it is no page. If `strict`, each needs stars and a date."""
    rest = classified(text)
    lines = list(islice(rest, _LOOKED_AT))
    if not _is_page(_without_summaries(lines)):
        return []
    first, *entries = _entries(_without_summaries([*lines, *rest]))
    if strict:
        whole = (entry for entry in entries if entry.heads.keys() >= {"rating", "date"})
        return [(entry.lines[0].number, row) for entry in whole if (row := _row(entry))]
    dated = any("date" in entry.heads and _body(entry) for entry in entries)
    # Where a date follows each review, the first has no head.
    if len(first.lines) < _MOST_NAME_LINES and not (entries and _body(entries[-1])):
        entries.insert(0, first)
    elif prose := [line for line in first.lines if _is_prose(line)]:
        reading.skip(prose[0].number, "not within a whole review", prose[0].text[:40] + "…")
    rows: list[Row] = []
    for entry in _within_list(entries):
        # A rating with no date, on a page whose reviews have dates, is the product's own.
        has_date = "date" in entry.heads or (entry.following and entry.following.kind == "date")
        if (has_date or not dated) and (row := _row(entry)):
            rows.append((entry.lines[0].number, row))
    if not rows:
        raise reading.refuse("it looks like a review page, but no review on it has any text")
    if not any(entry.heads.keys() - {"date"} for entry in entries if _body(entry)):
        # Small ads and news have dates too.
        texts = ["\n".join(_body(entry)[:_JUDGED_LINES]) for entry in entries]
        refuse_unless_reviews(texts, reading, trusted=0)
    return rows


def _without_summaries(lines: list[Line]) -> list[Line]:
    """Without the chart of ratings and the boxes of excerpts, and with bare scores settled."""
    kept: list[Line] = []
    box: int | None = None
    for line in lines:
        if line.kind == "share":
            if kept and kept[-1].kind == "rating":
                kept.pop()
        elif line.kind == "excerpts":
            box = len(kept) if box is None else box
        elif box is not None and line.kind == "end" and _ALL_REVIEWS.search(line.text):
            del kept[box:]
            box = None
        else:
            kept.append(line)
    kinds = Counter(line.kind for line in kept)
    scored = not kinds["rating"] and kinds["score"] > max(1, kinds["date"] // 3)
    return [
        line._replace(kind="rating") if line.kind == "score" else line
        for line in kept
        if scored or line.kind != "score"
    ]


def _is_page(lines: list[Line]) -> bool:
    """One date or one "5 stars" does not make a page of a list of reviews."""
    heads = sum(line.kind in _HEADS for line in lines)
    others = sum(line.kind in ("end", "reply") for line in lines)
    free = sum(map(_is_prose, lines))
    # A list of products has counts of reviews too, but no dates.
    marked = any(line.kind in ("rating", "date") for line in lines) or heads <= others
    return heads > 0 and marked and heads + others > 1 and 12 * (heads + others) > free


def _entries(lines: list[Line]) -> list[_Entry]:
    """The first entry is whatever stands before any head."""
    entries = [_Entry(closed=True)]
    reply: list[Line] = []
    for line in _without_badged_names(lines):
        entry = entries[-1]
        if line.kind == "reply":
            reply, entry.closed = [line], True
            entry.lines.append(line)
        elif reply and (line.kind not in _HEADS or _heads_reply(line, reply)):
            reply.append(line)
        elif line.kind in _HEADS:
            reply = []
            if entry.closed or _comes_round(line, entry):
                entry.following = line
                entries.append(entry := _Entry())
            entry.heads[line.kind] = len(entry.lines)
            entry.lines.append(line)
        else:
            entry.closed = entry.closed or _closes(line, entry)
            entry.lines.append(line)
    return entries


def _within_list(entries: list[_Entry]) -> list[_Entry]:
    """Where reviews have both stars and a date, the product's own stars and dates stand apart."""
    worded = [at for at, entry in enumerate(entries) if _body(entry)]
    whole = [at for at in worded if entries[at].heads.keys() >= {"rating", "date"}]
    if len(whole) < 2 or 3 * len(whole) < len(worded):
        return entries
    # A selection may start within the head of its first review.
    start = 0 if whole[0] == 1 else whole[0]
    return entries[start : whole[-1] + 1] + [
        entry for entry in entries[whole[-1] + 1 :] if "profile" in entry.heads
    ]


def _without_badged_names(lines: list[Line]) -> list[Line]:
    badged = {
        at - 1
        for at, line in enumerate(lines)
        if line.kind == "badge" and lines[at - 1].kind == FREE and not _is_prose(lines[at - 1])
    }
    return [line for at, line in enumerate(lines) if at not in badged and line.kind != "badge"]


def _comes_round(line: Line, entry: _Entry) -> bool:
    """A profile may take several lines, and a date may be followed by that of an update."""
    if line.kind not in entry.heads:
        return False
    if line.kind == "profile":
        return len(entry.heads) > 1
    return line.kind == "rating" or entry.lines[-1].kind != "date"


def _heads_reply(line: Line, reply: list[Line]) -> bool:
    """Whether this is the reply's own date or portrait."""
    if any(other.kind == "date" for other in reply) or len(reply) > 4:
        return False
    if line.kind == "profile":
        return len(reply) == 1 and line.text.lower().startswith("photo of")
    has_date = re.search(r"\d{4}|\d, | ago|:\s*\S", reply[0].text)
    return line.kind == "date" and not has_date and all(is_name(x.text) for x in reply[1:])


def _closes(line: Line, entry: _Entry) -> bool:
    if line.kind == "end":
        return "date" in entry.heads or any(other.kind == FREE for other in entry.lines[-3:])
    # One line straight after the rating or the date may be a title.
    is_title = entry.lines[-1].kind in ("rating", "date") and len(line.text) <= _LONGEST_TITLE
    return _is_prose(line) and not is_title


def _row(entry: _Entry) -> dict[str, object] | None:
    title, body = _title(entry), _body(entry)
    if not body and title and not any(line.kind == "rating" and line.text for line in entry.lines):
        title, body = "", [title]
    if not title and len(body) > 1 and _opens_with_title(body, entry):
        title, *body = body
    if not body or REPLY.match(body[0]):
        return None
    return {
        "text": "\n".join(body),
        "title": title,
        "rating": entry.lines[entry.heads["rating"]].rating if "rating" in entry.heads else None,
        "helpful": helpful_votes(line.text for line in entry.lines),
    }


def _title(entry: _Entry) -> str:
    """The words beside the rating, or else a line among the heads that is no name."""
    if "rating" in entry.heads and (beside := entry.lines[entry.heads["rating"]].text):
        return beside
    titled = _is_titled(entry)
    among = list(pairwise(entry.lines[: max(entry.heads.values(), default=0)]))
    for before, line in reversed(among):
        # Whatever is above the profile or just below it is a name or a town, however it reads.
        if "profile" in (line.kind, before.kind):
            break
        placed = titled and before.kind in ("rating", "date") and not _HAS_NAME.search(before.text)
        if line.kind == FREE and (placed or is_worded(line.text)):
            return line.text
    return ""


def _body(entry: _Entry) -> list[str]:
    body: list[str] = []
    ended = False
    for line in entry.lines[max(entry.heads.values(), default=-1) + 1 :]:
        if line.kind == "reply" or (body and line.kind in ("end", "form")):
            break
        ended = ended or line.kind in ("end", "form")
        # After a button, only prose is a review: "Helpful" may have been its title.
        wanted = _is_prose(line) or not ended or body
        if wanted and (line.kind == FREE or (body and line.kind == "detail")):
            body.append(line.text)
    else:
        body = _without_names_last(body, entry.following)
    dashed = [text for text in body if text.startswith(_DASHES)]
    if len(dashed) == 1 and _is_byline(dashed[0]):
        body.remove(dashed[0])
    if len(body) > 1 and _is_shelves(body[-1], entry):
        body.pop()
    start = 0
    # The sites that are known to have titles put the name before the heads.
    most = 0 if _is_titled(entry) else min(len(body) - 1, _MOST_NAME_LINES)
    while start < most and is_name(body[start]):
        start += 1
    return body[start:]


def _without_names_last(body: list[str], following: Line | None) -> list[str]:
    """With no button to end a review, the next reviewer's name is its last line."""
    end = len(body)
    if end and not (following and _HAS_NAME.search(following.text)):
        surely = following is not None and following.kind == "profile"
        if len(body[-1].split()) <= NAME_WORDS and (surely or (end > 1 and not is_ended(body[-1]))):
            end -= 1
    while end > max(not following, len(body) - _MOST_NAME_LINES) and is_name(body[end - 1]):
        end -= 1
    return body[:end]


def _is_byline(text: str) -> bool:
    """Such as "- Ada Q., | Leeds"."""
    words = re.findall(r"\w[\w.]*", text)
    capitals = sum(word != word.lower() for word in words)
    named = any(word != word.lower() for word in words[1:]) or len(words) == capitals == 1
    return named and len(words) < _PROSE_WORDS and 2 * capitals >= len(words) and not judges(text)


def _is_shelves(text: str, entry: _Entry) -> bool:
    """Where reviewers have followers, the names of their shelves stand under the text."""
    followed = any(line.kind == "profile" and "follower" in line.text for line in entry.lines)
    return followed and bool(_SHELVES.fullmatch(text)) and STOPWORDS.isdisjoint(text.split())


def _opens_with_title(body: list[str], entry: _Entry) -> bool:
    if _is_titled(entry):
        # Amazon's title is above its date, so a selection that starts at the date has none.
        return len(body[0]) <= _LONGEST_TITLE and not entry.lines[0].text.startswith("Reviewed in")
    short = len(body[0]) <= min(_LONGEST_FIRST_LINE, len(body[1]))
    return short and not body[0].endswith((".", ":", ","))


def _is_titled(entry: _Entry) -> bool:
    return any(line.kind != FREE and _TITLED.search(line.text) for line in entry.lines)


def _is_prose(line: Line) -> bool:
    return line.kind == FREE and line.text.count(" ") + 1 >= _PROSE_WORDS
