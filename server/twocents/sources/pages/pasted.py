"""Text copied from a review page: whether it is one, and which of its reviews are safe to keep."""

import re
from collections import Counter
from itertools import dropwhile, islice, pairwise

from twocents.sources.pages.boilerplate import FREE, Line, classified
from twocents.sources.pages.doubts import DOUBTFUL, addresses, is_label, speaks_for_shop
from twocents.sources.pages.entries import (
    HEADS,
    Entry,
    body_of,
    is_amazons,
    is_prose,
    row_of,
    split_entries,
    title_of,
)
from twocents.sources.pages.layout import apply_template, signatures, with_bylines
from twocents.sources.pages.refusal import mixed_up, refuse_unless_reviews
from twocents.sources.pages.wording import is_name, is_sentence, judges
from twocents.sources.records import Reading, Row

_LOOKED_AT = 3_000
_JUDGED_LINES = 5
# A selection may take in a few of the labels round the reviews.
_MOST_OUTSIDE = 20
# Where this share of a page's reviews have a mark, one without it may be a reply.
_USUAL = {"rating": 1 / 3, "profile": 1 / 2, "end": 1 / 3}
_ALL_REVIEWS = re.compile(r"all.* reviews", re.IGNORECASE)


def pasted_rows(text: str, reading: Reading, strict: bool = False) -> list[Row]:
    """The reviews in a text, or none if it is no page. If `strict`, each needs stars and a date."""
    rest = classified(text)
    lines = list(islice(rest, _LOOKED_AT))
    if not _is_page(with_bylines(_without_summaries(lines))):
        return []
    first, *entries = split_entries(with_bylines(_without_summaries([*lines, *rest])))
    if strict:
        whole = (entry for entry in entries if entry.heads.keys() >= {"rating", "date"})
        return [(entry.lines[0].number, row) for entry in whole if (row := row_of(entry))]
    apply_template([entry for entry in entries if not is_amazons(entry)])
    reviews = _reviews(entries)
    if not any(entry.heads.keys() - {"date"} for entry in reviews):
        # Small ads and news have dates too.
        texts = ["\n".join(body_of(entry)[:_JUDGED_LINES]) for entry in entries]
        refuse_unless_reviews(texts, reading, trusted=0)
    if not reviews:
        raise reading.refuse("it looks like a review page, but no review on it has any text")
    if known := [entry for entry in reviews if is_amazons(entry)]:
        reviews = known
    elif _is_whole_page([first, *entries], reviews):
        if not (reviews := _listed(reviews)):
            raise mixed_up(reading, "it is a whole page with no clear list of reviews")
    elif len(first.lines) <= _JUDGED_LINES and not entries[-1].opening() and body_of(first):
        # Where a date follows each review, the first has no head.
        reviews.insert(0, first)
    if first is not reviews[0] and (prose := [line for line in first.lines if is_prose(line)]):
        reading.skip(prose[0].number, "not within a whole review", prose[0].text[:40] + "…")
    return _sure_rows(reviews, reading)


def _reviews(entries: list[Entry]) -> list[Entry]:
    """The entries that have a text and may be reviews."""
    dated = any("date" in entry.heads and body_of(entry) for entry in entries)
    return [
        entry
        for entry in _within_list(entries)
        # A rating with no date, on a page whose reviews have dates, is the product's own.
        if ("date" in entry.heads or not dated or _is_dated_after(entry))
        and (body_of(entry) or title_of(entry))
    ]


def _is_dated_after(entry: Entry) -> bool:
    return entry.following is not None and entry.following.kind == "date"


def _is_whole_page(entries: list[Entry], reviews: list[Entry]) -> bool:
    """Whether a site's menus stand before the first review, or after the start of the last."""
    start, end = reviews[0].lines[0].number, reviews[-1].lines[0].number
    lines = (line for entry in entries for line in entry.lines if not start <= line.number <= end)
    return sum(line.kind == FREE and not is_prose(line) for line in lines) > _MOST_OUTSIDE


def _listed(reviews: list[Entry]) -> list[Entry]:
    """Those of a whole page's entries that are alike, if they are its list of reviews."""
    shapes = Counter(frozenset(entry.heads) for entry in reviews if _is_opinion(entry))
    if not shapes or (best := shapes.most_common(1)[0])[1] < 2:
        return []
    alike = [entry for entry in reviews if entry.heads.keys() >= best[0]]
    # Products have stars, and questions and news have dates, but few of them pass judgement.
    if len(best[0]) == 1:
        judging = [at for at, entry in enumerate(alike) if _is_opinion(entry)]
        if 2 * len(judging) < len(alike):
            return []
        alike = alike[judging[0] : judging[-1] + 1]
    # With no button to end it, the last review runs on into the page's foot.
    last = alike[-1]
    places = dropwhile(lambda at: not is_prose(last.lines[at]), last.opening())
    foot = (at for at in places if is_label(last.lines[at].text))
    del last.lines[next(foot, len(last.lines)) :]
    return alike


def _is_opinion(entry: Entry) -> bool:
    return any(is_sentence(text) and judges(text) for text in body_of(entry)[:_JUDGED_LINES])


def _sure_rows(reviews: list[Entry], reading: Reading) -> list[Row]:
    """A reply may have a date and a text, so a review needs more: what the others have."""
    marks = [{*entry.heads, *(x.kind for x in entry.lines if x.kind == "end")} for entry in reviews]
    counts = Counter(kind for kinds in marks for kind in kinds)
    usual = {kind for kind, share in _USUAL.items() if counts[kind] >= share * len(reviews)}
    replies = _replies(reviews, reading.request.product or "")
    rows: list[Row] = []
    for at, (entry, kinds) in enumerate(zip(reviews, marks, strict=True)):
        if kinds & {"rating", "profile"}:
            vouched = kinds >= usual - {"end"}
        else:
            vouched = kinds >= usual and at not in replies
        if (vouched or is_amazons(entry)) and (row := row_of(entry)):
            rows.append((entry.lines[0].number, row))
        elif body := body_of(entry):
            reading.skip(entry.lines[0].number, DOUBTFUL, body[0][:40] + "…")
    if not rows or 3 * len(rows) < len(reviews):
        raise mixed_up(reading, "its layout is not known")
    return rows


def _replies(reviews: list[Entry], product: str) -> set[int]:
    """Which may be the shop's. It signs again and again, but never twice running."""
    signed = [signatures(entry) for entry in reviews]
    texts = [" ".join(body_of(entry)) for entry in reviews]
    times = Counter(name for names, _ in set(zip(signed, texts, strict=True)) for name in names)
    running = {name for one, other in pairwise(signed) for name in one & other}
    own = re.compile(rf"\b{re.escape(product)}\b" if product else "(?!)", re.IGNORECASE)
    shops = {x for x, count in times.items() if count > 1 or (own.search(x) and is_name(x))}
    return {
        at
        for at, text in enumerate(texts)
        if (signed[at] - running) & shops
        or speaks_for_shop(text)
        or (at and addresses(text, signed[at - 1] - running))
    }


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
    heads = sum(line.kind in HEADS for line in lines)
    others = sum(line.kind in ("end", "reply") for line in lines)
    free = sum(map(is_prose, lines))
    # A list of products has counts of reviews too, but no dates.
    marked = any(line.kind in ("rating", "date") for line in lines) or heads <= others
    return heads > 0 and marked and heads + others > 1 and 12 * (heads + others) > free


def _within_list(entries: list[Entry]) -> list[Entry]:
    """Where reviews have both stars and a date, the product's own stars and dates stand apart."""
    worded = [at for at, entry in enumerate(entries) if body_of(entry)]
    whole = [at for at in worded if entries[at].heads.keys() >= {"rating", "date"}]
    if len(whole) < 2 or 3 * len(whole) < len(worded):
        return entries
    # A selection may start within the head of its first review.
    start = 0 if whole[0] == 1 else whole[0]
    return entries[start : whole[-1] + 1] + [
        entry for entry in entries[whole[-1] + 1 :] if "profile" in entry.heads
    ]
