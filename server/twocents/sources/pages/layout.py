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


def with_bylines(lines: list[Line]) -> list[Line]:
    """Where a page's dates mostly end a line, as in "Ada Q. · 3 May 2024", those lines are dates."""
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
    worded = [entry for entry in entries if any(map(_is_text, entry.rest()))]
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
    above: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    for texts in distinct:
        ended = judged = False
        seen = set()
        for text in texts:
            if (key := _masked(text)) not in seen:
                seen.add(key)
                above[key].append((ended, judged))
            ended = ended or is_sentence(text) or is_ended(text)
            judged = ended or judged or judges(text)
    kinds = {}
    for key, places in above.items():
        # "Good" may be many a review, and "Cons" or a question may head the rest of one.
        if len(places) < max(_REPEATS, len(distinct) / 4) or _may_be_reviewers(key):
            continue
        if _share(ended for ended, _ in places) >= 1 / 2:
            kinds[key] = "reply"
        elif _share(not judged for _, judged in places) >= _NEARLY_ALL and key[-1] != ":":
            kinds[key] = "label"
    for entry in entries if kinds else ():
        for at, line in enumerate(entry.lines):
            if line.kind == FREE and (kind := kinds.get(_masked(line.text))):
                entry.lines[at] = line._replace(kind=kind)


def _may_be_reviewers(text: str) -> bool:
    return is_own_heading(text) or text.endswith("?") or (judges(text) and text.count(" ") < 2)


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
        worded = [(e, at) for e, at in places if any(_is_text(e.lines[n]) for n in at)]
        column = [entry.lines[at[0]] for entry, at in worded]
        if len(column) < 2 or _share(map(_is_short, column)) < _NEARLY_ALL:
            return
        if _share(len(at) > 1 for _, at in worded) < _NEARLY_ALL or all(map(_is_text, column)):
            return
        titled = named and _holds_titles([line.text for line in column])
        for entry, at in places:
            if at and _is_short(line := entry.lines[at[0]]) and not is_own_heading(line.text):
                if len(at) > 1 and titled and not is_name(line.text):
                    entry.lines[at[0]] = line._replace(kind="title")
                elif len(at) > 1 or not (titled or is_ended(line.text)):
                    entry.lines[at[0]] = line._replace(kind="name")
        if titled:
            return


def _holds_names(column: Sequence[Line]) -> bool:
    plain = (_is_short(x) and not (is_ended(x.text) or judges(x.text)) for x in column)
    return _share(map(_is_short, column)) >= _NEARLY_ALL and _share(plain) >= 1 / 2


def _holds_titles(column: Sequence[str]) -> bool:
    return _share(map(is_worded, column)) > 1 / 2 and _share(map(judges, column)) >= 1 / 3


def _is_short(line: Line) -> bool:
    return line.kind == FREE and not (is_prose(line) and is_sentence(line.text))


def _is_text(line: Line) -> bool:
    return line.kind == FREE and (is_sentence(line.text) or is_ended(line.text))


def _masked(text: str) -> str:
    return _NUMBER.sub("0", text)


def _share(answers: Iterable[bool]) -> float:
    counts = Counter(answers)
    return counts[True] / max(1, counts.total())
