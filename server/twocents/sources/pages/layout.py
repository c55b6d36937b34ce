"""What a paste's own regularity says of its lines, on sites whose wording is not known.

A site prints every review from one template, so what comes round with each date is the site's:

    Ada Quen           <- no sentence, and in this place each time: a name
    3 May 2024
    Verified hire      <- the same each time, before the text: dropped
    They did a fine job on the roof.
    Quill says         <- the same each time, after the text: nothing below is the reviewer's
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from twocents.sources.pages.boilerplate import FREE, Line
from twocents.sources.pages.doubts import is_label, is_own_heading
from twocents.sources.pages.entries import Entry, is_prose, is_titled
from twocents.sources.pages.wording import is_ended, is_name, is_sentence, is_worded, judges

# Twice may be chance.
_REPEATS = 3
_NEARLY_ALL = 0.8
_LONGEST_BYLINE = 100
_MOST_PLAIN_WORDS = 4
_MOST_PLACES = 4
_LAST_DATE = re.compile(
    r"(?:\d\d?[./-]\d\d?[./-]\d\d|(?:\d\d?\w{0,2}\.? \w{3,9}\.?|\w{3,9}\.? \d\d?\w{0,2}),? \d\d)"
    r"(?:\d\d)?\)?$"
)
_NUMBER = re.compile(r"\b\d+\b")


class _Place(NamedTuple):
    after_text: bool
    after_verdict: bool
    before_text: bool


def with_bylines(lines: list[Line]) -> list[Line]:
    """Marks lines like "Ada Q. · 3 May 2024" as dates, if most of a page's dates are so."""
    dated = {
        at
        for at, line in enumerate(lines)
        if line.kind in (FREE, "detail")
        and len(line.text) <= _LONGEST_BYLINE
        and line.text[-2:].strip(")").isdigit()
        and (date := _LAST_DATE.search(line.text))
        and sum(word.islower() for word in line.text[: date.start()].split()) <= _MOST_PLAIN_WORDS
    }
    if len(dated) < max(_REPEATS, sum(line.kind == "date" for line in lines)):
        return lines
    return [line._replace(kind="date") if at in dated else line for at, line in enumerate(lines)]


def apply_template(entries: Sequence[Entry]) -> None:
    """Marks the lines that the entries show to be the site's labels, names or titles."""
    worded = [
        entry for entry in entries if any(x.kind == FREE and _is_text(x.text) for x in entry.rest())
    ]
    if len(worded) < 2:
        return
    _mark_labels(entries)
    named = _mark_last_names(entries, worded)
    _mark_first_lines([e for e in entries if not (is_titled(e) or e.is_named())], named)


def signatures(entry: Entry) -> frozenset[str]:
    """The lines round its date that may say who wrote it."""
    dates = (line.text[:_LONGEST_BYLINE] for line in entry.lines if line.kind == "date")
    bylines = (text[: date.start()] for text in dates if (date := _LAST_DATE.search(text)))
    below = (line.text for line in entry.rest()[:1] if line.kind != "title")
    return frozenset(text for text in (entry.above, *bylines, *below) if text and is_label(text))


def _mark_labels(entries: Sequence[Entry]) -> None:
    # A page that was pasted twice repeats its reviews too.
    distinct = {tuple(x.text for x in entry.rest() if x.kind == FREE) for entry in entries}
    places: dict[str, list[_Place]] = defaultdict(list)
    for texts in distinct:
        own: dict[str, _Place] = {}
        ended = judged = False
        for text, following in pairwise((*texts, "")):
            own.setdefault(_masked(text), _Place(ended, judged, _is_text(following)))
            ended = ended or _is_text(text)
            judged = ended or judged or judges(text)
        for key, place in own.items():
            places[key].append(place)
    least = max(_REPEATS, len(distinct) / 4)
    kinds = {key: _kind(key, seen) for key, seen in places.items() if len(seen) >= least}
    for entry in entries if kinds else ():
        for at, line in enumerate(entry.lines):
            if line.kind == FREE:
                entry.lines[at] = line._replace(kind=kinds.get(_masked(line.text), FREE))


def _kind(text: str, places: Sequence[_Place]) -> str:
    """Of a line that recurs. "Good" may be many a review, and a question may head a part of one."""
    leads = _share(place.before_text for place in places) > 1 / 2
    if (
        (leads and text.endswith("?"))
        or is_own_heading(text)
        or (judges(text) and text.count(" ") < 2)
    ):
        return FREE
    if _share(place.after_text for place in places) >= 1 / 2:
        return "reply"
    first = _share(not place.after_verdict for place in places) >= _NEARLY_ALL
    return "label" if first and not text.endswith(":") and (leads or not _is_text(text)) else FREE


def _mark_last_names(entries: Sequence[Entry], worded: Sequence[Entry]) -> bool:
    """Marks the next reviewer's name and town, and says whether there are any."""
    followed = [entry.rest() for entry in worded if entry.following]
    for place in range(1, _MOST_PLACES + 1):
        column = [rest[-place] for rest in followed if len(rest) >= place]
        column = [line for line in column if line.kind != "reply"]
        if not _holds_names(column):
            return place > 1
        for entry in entries:
            if entry.following and len(entry.rest()) >= place and _is_short(entry.lines[-place]):
                entry.lines[-place] = entry.lines[-place]._replace(kind="name")
    return True


def _mark_first_lines(entries: Sequence[Entry], named: bool) -> None:
    """Lines between the heads and the text. Only where names stand elsewhere may they be titles."""
    for _ in range(_MOST_PLACES):
        places = [(entry, entry.opening()) for entry in entries]
        openings = ([entry.lines[n] for n in at] for entry, at in places)
        worded = [lines for lines in openings if any(_is_text(line.text) for line in lines)]
        column = [lines[0].text for lines in worded]
        led = _share(len(lines) > 1 and _leads(*lines[:2]) for lines in worded)
        if len(column) < 2 or led < _NEARLY_ALL or all(map(_is_text, column)):
            return
        titled = named and _holds_titles(column)
        for entry, at in places:
            if not at or is_own_heading((line := entry.lines[at[0]]).text):
                continue
            if titled and len(at) > 1 and _leads(line, entry.lines[at[1]]):
                entry.lines[at[0]] = line._replace(kind="name" if is_name(line.text) else "title")
            elif not titled and _is_short(line) and (len(at) > 1 or not is_ended(line.text)):
                entry.lines[at[0]] = line._replace(kind="name")
        if titled:
            return


def _leads(line: Line, following: Line) -> bool:
    """Whether a line is short, or at least short beside the next."""
    return _is_short(line) or len(line.text) <= min(_LONGEST_BYLINE, len(following.text) / 2)


def _holds_names(column: Sequence[Line]) -> bool:
    plain = (_is_short(x) and not (is_ended(x.text) or judges(x.text)) for x in column)
    return _share(map(_is_short, column)) >= _NEARLY_ALL and _share(plain) >= 1 / 2


def _holds_titles(column: Sequence[str]) -> bool:
    return _share(map(is_worded, column)) > 1 / 2 and _share(map(judges, column)) >= 1 / 3


def _is_short(line: Line) -> bool:
    return line.kind == FREE and not (is_prose(line) and is_sentence(line.text))


def _is_text(text: str) -> bool:
    return is_sentence(text) or is_ended(text)


def _masked(text: str) -> str:
    return _NUMBER.sub("0", text)


def _share(answers: Iterable[bool]) -> float:
    counts = Counter(answers)
    return counts[True] / max(1, counts.total())
