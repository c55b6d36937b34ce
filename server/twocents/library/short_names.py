"""Whether a short name means the product that has a shop's long title.

Every word of the name must be a whole word of the title, however the two are spaced. The title may
say more of the same thing, but must not name another model, or something made for the product:

    "Pixel 8"  means  "Google Pixel 8 - Unlocked Phone with Case, 128 GB"
               not    "Pixel 8 Pro", "Pixel 8a", "Pixel 80", "Pixel Fold 8 GB"
               not    "Pixel 8 Silicone Case", "Charger for Pixel 8"

A work's title has no brand or description to leave out, so each of its parts counts whole:

    "Ice Station"  means  "Ice Station: A Novel", "Scarecrow 1 - The Ice Station DVD"
                   not    "Ice Station Zebra", "Last Ice Station"

Nor has a place's, though its town may follow:

    "Hilton Times Square"  means  "The Hilton Hotel Times Square, New York"
                           not    "Hilton Garden Inn Times Square", "Hilton Times Square South"
"""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache
from itertools import pairwise

from twocents.files import read_toml
from twocents.guides.catalog import Catalog
from twocents.paths import PACKAGE
from twocents.review import Product
from twocents.text.product_names import PUNCTUATION, joined, name_words

_LONGEST_RUN = 4
_MOST_WORDS = 64
# A longer number is a year or a part number, which a short name leaves out.
_MODEL_DIGITS = 3
_PART_NUMBER = 6
_SUBTITLE = re.compile(r"[:!?~]|--|(?<=\w\w\w)\. |- |(?<=\w['’]s) (?=\S+ \w)")
_ARTICLES = ("the", "a", "an")
_catalog = cache(Catalog)


class Fit(IntEnum):
    """How well a title answers to a name. An `EXTRA` gives way to the product by itself."""

    NONE = 0
    EXTRA = 1
    PLAIN = 2


def listed(kind: str) -> frozenset[str]:
    """One of the word lists in names.toml."""
    return _lists()[kind]


def plain_words(name: str) -> list[str]:
    """The words of a name, without its punctuation."""
    return [word for word in name_words(name) if word not in PUNCTUATION][:_MOST_WORDS]


def may_be_accessory(title: Sequence[str]) -> bool:
    """Whether a title has any sign of naming something that is made for another product."""
    return not all(listed(k).isdisjoint(title) for k in ("accessories", "companions", "fitting"))


def fit(name: Sequence[str], title: Sequence[str]) -> Fit:
    """`name` is from `plain_words`, and `title` from `name_words`."""
    title = title[:_MOST_WORDS]
    places = _places(name, title)
    if not places or _is_other_model(name, title, places):
        return Fit.NONE
    if _is_only_mentioned(title, min(places)):
        return Fit.NONE
    extras = listed("bundles")
    if may_be_accessory(title) and not may_be_accessory(name):
        if _is_accessory(name, title, places):
            return Fit.NONE
        extras |= listed("accessories").union(listed("companions")) & set(_head(title, places))
    return Fit.EXTRA if extras.intersection(title).difference(name) else Fit.PLAIN


def is_other_work(name: Sequence[str], product: Product) -> bool:
    """Whether a name that fits is only a piece of the title of a book, a film or the like."""
    if not _is_among(product.category, "works"):
        return False
    title = [*name_words(_SUBTITLE.sub(r"\g<0> , ", product.title))[:_MOST_WORDS], ",", ","]
    places = _places(name[1:] if name[0] in _ARTICLES else name, title)
    if not places:
        return False
    led = title[min(places) - 1] in _ARTICLES
    before = title[min(places) - 1 - led]
    # A series stands before a number, or before "and the".
    starts = before in PUNCTUATION or before.isdigit() or (led and before == "and")
    last_of_each_part = {_first(title, PUNCTUATION, at): at for at in sorted(places)}.values()
    return not (starts and all(_ends_title(*title[at : at + 3]) for at in last_of_each_part))


def is_other_place(name: Sequence[str], product: Product) -> bool:
    """Whether a name that fits leaves out a word that tells a chain's hotels or the like apart."""
    title = name_words(product.title)[:_MOST_WORDS]
    if not _is_among(product.category or _kind(title), "places"):
        return False
    places = _places(name, title)
    last = max(places, default=0)
    before = {word for at, word in enumerate(title[:last]) if at not in places}
    after = set(title[last + 1 : last + 2])
    return bool(before - listed("venues") - PUNCTUATION or after & listed("branches"))


def _is_among(category: str | None, kinds: str) -> bool:
    if not category or category not in _catalog().names():
        return False
    return not listed(kinds).isdisjoint([category, *_catalog().parents(category)])


def _ends_title(word: str, after: str, then: str) -> bool:
    after = then if after in _ARTICLES else after
    return after in PUNCTUATION or after in listed("editions") or _has_number([word])


def _places(name: Sequence[str], title: Sequence[str]) -> list[int]:
    """Where the name's words are in the title, in the name's order. None, if one is missing."""
    places: list[int] = []
    letters, start = "".join(title), 0
    while start < len(name):
        if name[start] not in letters:
            return []
        for end in range(min(start + _LONGEST_RUN, len(name)), start, -1):
            run = name[start:end]
            if "".join(run) in letters and (found := _run(joined(run), title, places)):
                places += found
                start = end
                break
        else:
            return []
    return places


def _run(wanted: str, title: Sequence[str], taken: list[int]) -> range | None:
    """The first words of the title that are not yet taken, and together spell `wanted`."""
    for start, word in enumerate(title):
        if wanted.startswith(word) and start not in taken:
            for end in range(start + 1, min(start + 2 * _LONGEST_RUN, len(title)) + 1):
                if (run := joined(title[start:end])) == wanted:
                    return range(start, end)
                if not wanted.startswith(run):
                    break
    return None


def _is_only_mentioned(title: Sequence[str], start: int) -> bool:
    """Whether what starts here is an aside: "Encore at Wynn", "Collection (Turkish Delight)"."""
    before = [word for word in title[:start] if word != "the"]
    return bool(before) and (
        before[-1] in listed("linking")
        or before.count("(") > before.count(")")
        or not listed("including").isdisjoint(before[1:])
    )


def _is_other_model(name: Sequence[str], title: Sequence[str], places: list[int]) -> bool:
    padded = [*title, ",", ","]
    for at in places:
        word, after, then = padded[at : at + 3]
        # The "Pro" of "Pixel 8 Pro" is not that of "Pixel 8 with Pro camera".
        if word in listed("models") and at != places[0] and {at - 1, at + 1}.isdisjoint(places):
            return True
        if at + 1 in places:
            continue
        if word.isdigit() and at - 1 not in places and after in listed("units"):
            return True
        if after in listed("models"):
            return True
        if after.isdigit() and then not in listed("units") and then not in listed("sizes"):
            # After a model number, one that leads on counts something: "E30 2-Way Speakers".
            if len(after) <= _MODEL_DIGITS and (then in PUNCTUATION or not _has_number(name)):
                return True
        elif _is_letter(after) and then not in listed("lettered"):
            return True
    return False


def _is_letter(word: str) -> bool:
    return len(word) == 1 and "a" <= word <= "z" and word not in listed("grammar")


def _is_accessory(name: Sequence[str], title: Sequence[str], places: list[int]) -> bool:
    fitting = _first(title, listed("fitting"), 0)
    if max(places) > fitting:
        return True
    head = _head(title[:fitting], places)
    nouns = {word for before, word in pairwise(["", *head]) if before not in listed("materials")}
    if not listed("accessories").isdisjoint(nouns):
        # "Defender Case for iPhone 15" has a name of its own. "iPhone 15 Case for Women" has not.
        host = title[fitting + 1 :]
        named = bool(host) and not _places(name, host) and (_has_number(host) or _kind(host))
        return not named or _is_other_kind(name, title)
    if head and head[-1] in listed("companions"):
        follows = title[max(places) + 1 : max(places) + 2] == head[-1:] and _has_number(name)
        # A maker of routers also sells adapters, each under a part number of its own.
        own = any(len(word) >= _PART_NUMBER and _has_number([word]) for word in name)
        return (follows and fitting == len(title)) or (not own and _is_other_kind(name, title))
    return False


def _head(title: Sequence[str], places: list[int]) -> list[str]:
    """The words that say what the thing is: those before its details, and outside brackets."""
    end = _first(title, listed("including") | {","}, min(places))
    return [word for word in _unbracketed(title[:end]) if word not in PUNCTUATION]


def _unbracketed(words: Sequence[str]) -> Iterator[str]:
    inside = False
    for word in words:
        inside = word == "(" or (inside and word != ")")
        if not inside:
            yield word


def _first(title: Sequence[str], words: frozenset[str], start: int) -> int:
    return next((at for at in range(start, len(title)) if title[at] in words), len(title))


def _has_number(words: Sequence[str]) -> bool:
    return any(map(str.isdigit, "".join(words)))


def _kind(words: Sequence[str]) -> str | None:
    return _catalog().match_name(" ".join(words))


def _is_other_kind(name: Sequence[str], title: Sequence[str]) -> bool:
    return (kind := _kind(name)) is not None and kind != _kind(title)


@cache
def _lists() -> dict[str, frozenset[str]]:
    lists = read_toml((PACKAGE / "library" / "names.toml").read_text(encoding="utf-8"))
    return {kind: frozenset(words.split()) for kind, words in lists.items()}
