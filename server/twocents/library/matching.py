"""Decides which product a name means."""

from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from twocents.library.store import Library
from twocents.review import Product
from twocents.text.words import fold, tokens

# Products that share this much of their reviews are variants of one product.
_SHARED = 0.5
_LIKELY_TYPO = 0.85
_SEARCHED = 50
_CANDIDATES = 5


class Match(NamedTuple):
    """The products that a name means, or why there are none."""

    products: tuple[Product, ...] = ()
    problem: Literal["ambiguous", "typo", "unknown"] | None = None
    candidates: tuple[Product, ...] = ()


def match_product(name: str, library: Library) -> Match:
    """An exact id wins, then a whole name, then a name that holds every word given."""
    if product := library.product(name):
        return Match((product,))
    wanted = _parts(name)
    if not wanted or library.is_empty():
        return Match()
    found = library.find_products(name, _SEARCHED)
    whole = [p for p in found if "".join(wanted) in ("".join(_parts(s)) for s in (p.name, p.id))]
    fitting = whole or [p for p in found if _holds(p.title, wanted)]
    if fitting:
        groups = variants(_without_extras(fitting, wanted), library, _CANDIDATES)
        if len(groups) == 1:
            return Match(tuple(groups[0]))
    else:
        near = [p for p in found if _likeness(wanted, _parts(p.title)) >= _LIKELY_TYPO]
        groups = variants(_without_extras(near, wanted), library, _CANDIDATES)
    candidates = tuple(group[0] for group in groups)
    return Match((), "ambiguous" if fitting else "typo" if groups else "unknown", candidates)


def variants(products: list[Product], library: Library, most: int) -> list[list[Product]]:
    """Groups of products that share most of their reviews, most reviewed first."""
    groups: list[list[Product]] = []
    for product in sorted(products, key=lambda p: (-p.reviews, p.id)):
        for group in groups:
            if library.overlap(group[0].id, product.id) > _SHARED:
                group.append(product)
                break
        else:
            if len(groups) == most:
                break
            groups.append([product])
    return groups


def _parts(name: str) -> list[str]:
    return [fold(token) for token in tokens(name) if token[0].isalnum()]


def _holds(name: str, wanted: list[str]) -> bool:
    """Whether each word is in the name, however it is spaced: "SX 50" is "SX50" and "SX-50"."""
    parts = _parts(name)
    runs = {"".join(parts[i : i + n]) for n in (1, 2, 3) for i in range(len(parts))}
    reached = {0}
    for start in range(len(wanted)):
        if start in reached:
            reached |= {start + n for n in (1, 2, 3) if "".join(wanted[start : start + n]) in runs}
    return len(wanted) in reached


def _without_extras(products: list[Product], wanted: list[str]) -> list[Product]:
    """Leaves out "Case for X" and "X Bundle" where there is also an "X"."""

    def is_extra(name: str) -> bool:
        parts = _parts(name.replace(" + ", " bundle "))
        if "for" in parts and not _holds(" ".join(parts[: parts.index("for")]), wanted):
            return True
        return any(word in parts and word not in wanted for word in ("bundle", "kit"))

    return [product for product in products if not is_extra(product.name)] or products


def _likeness(wanted: list[str], parts: list[str]) -> float:
    """How well the words given match the nearest words of a name, by their letters."""
    best = (max((SequenceMatcher(None, w, p).ratio() for p in parts), default=0) for w in wanted)
    return sum(len(w) * ratio for w, ratio in zip(wanted, best, strict=True)) / len("".join(wanted))
