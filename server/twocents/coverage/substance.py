"""Whether a sentence says anything of the topics that it names.

Nearly every sentence does. Those that do not are a name alone, a list of names, a heading or a
question with nothing beneath it, and a note of what is still to be written.
"""

from collections.abc import Iterator
from itertools import pairwise

from twocents.coverage.matcher import TERM, Hit
from twocents.paths import PACKAGE, read_lines
from twocents.text.language import STOPWORDS
from twocents.text.markdown import LABEL_END
from twocents.text.words import MONEY, NUMBER, PUNCTUATION, lemmas_of


def _listed(kind: str) -> frozenset[str]:
    rows = (line.split() for line in read_lines(PACKAGE / "coverage" / "substance.txt"))
    return frozenset(lemmas_of([word for first, *words in rows if first == kind for word in words]))


_GRADES = _listed("grade")
_VERDICTS = _listed("verdict") | _GRADES | {MONEY}
# Takes the place of a topic's name.
_NAME = ""
_GLUE = _listed("glue") | PUNCTUATION | {_NAME}
_CLAUSE = _listed("clause")
_PREDICATES = _listed("predicate")
_QUESTIONS = _listed("question")
_EMPTY = (STOPWORDS | _GLUE | _listed("filler") | {NUMBER}) - _VERDICTS
_FUNCTION = STOPWORDS - _GLUE
_ADJECTIVE_ENDINGS = ("ble", "ful", "less", "ive", "ous", "ish", "proof", "ly")

# How many words before a name a predicate may stand: "it has a flash".
_REACH = 3
# So many topics with no statement around them are a list.
_LIST = 3
# So many in a row are a list whatever is said around them: it cannot be meant of each.
_LONG_LIST = 6
# The same, where not even a comma parts them.
_UNSPACED_LIST = 4


def substantial(words: list[str], hits: list[Hit]) -> list[bool]:
    """For each hit, in order, in a sentence of these lemmas: whether something is said of it."""
    said = _with_labels(words, hits) if LABEL_END in words else _said(words, hits)
    if len(hits) >= _UNSPACED_LIST:
        listed = {hit for run in _runs(words, hits) if _is_long(run) for hit in run}
        return [each and hit not in listed for each, hit in zip(said, hits, strict=True)]
    return said


def is_only_a_verdict(words: list[str], hits: list[Hit]) -> bool:
    """Whether a sentence just grades the topics that it names: "The battery is really good."."""
    rest = set(_without(words, [hit for hit in hits if hit.kind == TERM]))
    return not rest.isdisjoint(_GRADES) and rest - _GRADES <= STOPWORDS | _GLUE | _PREDICATES


def _said(words: list[str], hits: list[Hit], *, label: bool = False) -> list[bool]:
    """A `label` needs a verdict or a whole statement: "Battery performance" is neither."""
    unnamed = _without(words, [hit for hit in hits if hit.kind == TERM])
    content = not _EMPTY.issuperset(unnamed)
    if content and not _CLAUSE.isdisjoint(unnamed):
        return [True] * len(hits)
    grammar = not _FUNCTION.isdisjoint(unnamed)
    if _topics(hits) >= _LIST and (words.count(",") > 1 or not grammar):
        return _said_in_list(words, unnamed, hits, label=label)
    verdict = not _VERDICTS.isdisjoint(unnamed)
    if verdict or label:
        return [verdict] * len(hits)
    if _is_word_list(words):
        return [hit.kind != TERM for hit in hits]
    if len(hits) == 1 and hits[0].kind != TERM and not grammar:
        # A cue by itself: "Overpriced." and "Well built." say something, but "Shower." does not.
        cue = words[hits[0].start : hits[0].end]
        alone = len(cue) == 1 and _EMPTY.issuperset(_without(words, hits))
        content = not alone or cue[0].endswith(_ADJECTIVE_ENDINGS)
    return [content or _is_predicated(words, hit) for hit in hits]


def _is_word_list(words: list[str]) -> bool:
    """Single nouns between commas, whether or not any guide knows them: "hinge, zoom, strap"."""
    items = words[::2]
    plain = not any(word.endswith(_ADJECTIVE_ENDINGS) for word in items)
    return len(items) >= _LIST and set(words[1::2]) == {","} and plain


def _without(words: list[str], hits: list[Hit]) -> list[str]:
    left = words.copy()
    for _, start, end, _ in hits:
        left[start:end] = [_NAME] * (end - start)
    return left


def _is_predicated(words: list[str], hit: Hit) -> bool:
    """Whether little words say something of a name: "it has wifi", "zoom 3/5", "zoom so so"."""
    before = words[max(0, hit.start - _REACH) : hit.start]
    after = words[hit.end : hit.end + 3]
    scored = before[-1:] == [NUMBER] or (NUMBER in after[:2] and ")" not in after)
    return scored or after[-2:] == ["so", "so"] or not _PREDICATES.isdisjoint(before)


def _said_in_list(
    words: list[str], unnamed: list[str], hits: list[Hit], *, label: bool
) -> list[bool]:
    """A verdict at either end is on the whole list: "Clean room, bed and bath". Else items stand
    alone: "zoom jams, flash fizzles, battery" says two things."""
    items = list(_parts(words, hits, {",", ";", "|", "and", "but"}))
    ends = (unnamed[start:end] for start, end, _ in (items[0], items[-1]))
    judged = any(len(item) > 1 and not _VERDICTS.isdisjoint(item) for item in ends)
    if judged or not _VERDICTS.isdisjoint(_without(words, hits)):
        return [True] * len(hits)
    said: dict[Hit, bool] = {}
    for start, end, within in items:
        if within and _topics(within) < _LIST:
            item = _said(words[start:end], _shifted(within, start, end), label=label)
            said.update(zip(within, item, strict=True))
    return [said[hit] if hit in said else _is_predicated(words, hit) for hit in hits]


def _with_labels(words: list[str], hits: list[Hit]) -> list[bool]:
    """A label's topic is covered by what follows it, unless that is about other topics."""
    said: dict[Hit, bool] = {}
    answered: set[int] | None = set()
    for start, end, within in reversed(list(_parts(words, hits, {LABEL_END}))):
        part, label = words[start:end], end < len(words)
        if label and part and part[0] in _QUESTIONS:
            own = [False] * len(within)
        else:
            own = _said(part, _shifted(within, start, end), label=label)
        for hit, each in zip(within, own, strict=True):
            said[hit] = each or answered is None or hit.topic in answered
        # None where the part says something and names no topic, so that it can be about any.
        names_none = all(hit.kind != TERM for hit in within)
        says = any(own) if within else not _EMPTY.issuperset(part) or NUMBER in part
        answered = None if says and names_none else {hit.topic for hit in within if said[hit]}
    return [said[hit] for hit in hits]


def _parts(
    words: list[str], hits: list[Hit], separators: set[str]
) -> Iterator[tuple[int, int, list[Hit]]]:
    """The stretches between separators, each with the hits that start in it."""
    cuts = [-1, *(i for i, word in enumerate(words) if word in separators), len(words)]
    waiting = hits[::-1]
    for before, end in pairwise(cuts):
        within = []
        while waiting and waiting[-1].start <= end:
            within.append(waiting.pop())
        yield before + 1, end, within


def _shifted(hits: list[Hit], start: int, end: int) -> list[Hit]:
    """The hits as they stand in the words from `start` to `end`."""
    spans = ((max(hit.start, start), min(hit.end, end)) for hit in hits)
    return [
        hit._replace(start=min(first, last - 1) - start, end=last - start)
        for hit, (first, last) in zip(hits, spans, strict=True)
    ]


def _runs(words: list[str], hits: list[Hit]) -> Iterator[list[Hit]]:
    """Names in a row, with only glue between them, or a list's item that is no topic."""
    run: list[Hit] = []
    end = 0
    for hit in hits:
        if hit.kind != TERM and not _VERDICTS.isdisjoint(words[hit.start : hit.end]):
            continue
        between = words[end : hit.start]
        others = [word for word in between if word not in _GLUE]
        own_item = between[:1] == [","] and between[-1] in (",", "and")
        if others and not (own_item and _VERDICTS.isdisjoint(others) and len(others) <= 2):
            yield run
            run = []
        run.append(hit)
        end = max(end, hit.end)
    yield run


def _is_long(run: list[Hit]) -> bool:
    topics = _topics(run)
    if topics >= _UNSPACED_LIST and all(a.end >= b.start for a, b in pairwise(run)):
        return True
    return topics >= _LONG_LIST


def _topics(hits: list[Hit]) -> int:
    return len({hit.topic for hit in hits})
