"""The one product search: which product a name means, and which products it is like."""

from collections.abc import Iterable, Sequence
from itertools import islice, product
from typing import Literal, NamedTuple

from twocents.library.name_index import ACCESSORY, Terms, expression, terms_of, whole_term
from twocents.library.short_names import (
    Fit,
    fit,
    is_other_place,
    is_other_work,
    listed,
    plain_words,
)
from twocents.library.store import Library
from twocents.review import Product
from twocents.text.product_names import atoms, name_words, whole_name

# Products that share this much of their reviews are variants of one product.
_SHARED = 0.5
_CANDIDATES = 5
_LONGEST_NAME = 2_000
# How many products a first question to the index may bring up, and a second, without accessories.
_FOUND = 24
_MOST_FOUND = 300
_MOST_FITTING = 24
_SHORTEST_TYPO = 4
_MOST_TYPOS = 2
_MOST_READINGS = 4
_MOST_ATOMS = 16


class Match(NamedTuple):
    """The products that a name means, or why there are none."""

    products: tuple[Product, ...] = ()
    problem: Literal["ambiguous", "typo", "unknown"] | None = None
    candidates: tuple[Product, ...] = ()


def match_product(name: str, library: Library) -> Match:
    """An exact id wins, then a whole name, then a short name for a longer title."""
    if found := library.product(name):
        return Match((found,))
    words = plain_words(name[:_LONGEST_NAME])
    if not words:
        return Match()
    if fitting := named_wholly(name, library) or _fitting(words, library):
        groups = variants(fitting, library, _CANDIDATES)
        if len(groups) == 1:
            return Match(tuple(groups[0]))
        return Match((), "ambiguous", tuple(group[0] for group in groups))
    for reading in _mended(words, library):
        # Nearly any one word is a slip away from a word of some long title.
        telling = len(set(reading) - listed("common")) > 1
        near = _fitting(reading, library) if telling else named_wholly(" ".join(reading), library)
        if groups := variants(near, library, _CANDIDATES):
            return Match((), "typo", tuple(group[0] for group in groups))
    return Match() if library.is_empty() else Match((), "unknown")


def named_wholly(name: str, library: Library) -> list[Product]:
    """The products that have this very name or id, in any case, spacing and punctuation."""
    whole = whole_name(name[:_LONGEST_NAME])
    found = library.indexed(expression([{whole_term([whole])}]), _MOST_FOUND) if whole else {}
    return [p for p in found if whole in (whole_name(p.name), whole_name(p.id))]


def find_products(name: str, library: Library, limit: int, likeness: float = 0) -> list[Product]:
    """Products for a person to choose from: what the name means, then what is like it.

    The last word may be unfinished. `likeness` is the least share of the name that they must have.
    """
    words = plain_words(name[:_LONGEST_NAME])
    parts = atoms(words)[:_MOST_ATOMS]
    if not parts:
        return []
    meant = named_wholly(name, library) or _fitting(words, library)
    exact = terms_of(parts)
    mended: list[set[str]] = [set() for _ in parts]
    most = max(limit, _FOUND)
    found = library.indexed(expression(exact), most)
    if len(found) < limit:
        typing = [expression(exact[:-1])] * (len(parts) > 1) + [f'"{parts[-1]}"*']
        found |= library.indexed(" AND ".join(typing), most)
    if not found:
        mended = [library.spellings(part) for part in parts]
        found = _nearly([a | b for a, b in zip(exact, mended, strict=True)], library, most)

    def score(terms: str) -> float:
        held = set(terms.split())
        earned = [
            1.0 if held & same else 0.8 if held & near else 0.6 * (f" {part}" in terms)
            for part, same, near in zip(parts, exact, mended, strict=True)
        ]
        letters = sum(len(part) * share for part, share in zip(parts, earned, strict=True))
        return letters / len("".join(parts))

    scores = {p: score(terms) for p, terms in found.items()} | dict.fromkeys(meant, 2.0)
    best = sorted(_by_size(scores), key=lambda p: -scores[p])[:limit]
    return [p for p in best if scores[p] >= likeness]


def variants(products: list[Product], library: Library, most: int) -> list[list[Product]]:
    """Groups of products that share most of their reviews, most reviewed first."""
    groups: list[list[Product]] = []
    for found in _by_size(products):
        shares = library.overlaps(found.id, [group[0].id for group in groups])
        if group := next((g for g in groups if shares.get(g[0].id, 0) > _SHARED), None):
            group.append(found)
        elif len(groups) == most:
            break
        else:
            groups.append([found])
    return groups


def _fitting(words: Sequence[str], library: Library) -> list[Product]:
    """The products that a short name means. "X Bundle" is left out where there is also an "X"."""
    asked = expression(terms_of(words))
    found = library.indexed(asked, _FOUND)
    if len(found) == _FOUND:
        found |= library.indexed(f'({asked}) NOT "{ACCESSORY}"', _MOST_FOUND)
    fits: dict[Fit, list[Product]] = {kind: [] for kind in Fit}
    for candidate in _by_size(found):
        fitted = fit(words, name_words(candidate.title))
        if fitted and not (is_other_work(words, candidate) or is_other_place(words, candidate)):
            fits[fitted].append(candidate)
        if len(fits[Fit.PLAIN]) == _MOST_FITTING:
            break
    return fits[Fit.PLAIN] or fits[Fit.EXTRA]


def _mended(words: Sequence[str], library: Library) -> list[Sequence[str]]:
    """What a mistyped name may have been. A word that tells models apart is never a typo."""
    options: list[list[str]] = []
    for word in words:
        near = library.spellings(word) if len(word) >= _SHORTEST_TYPO else set()
        known = word in near or word in listed("models")
        options.append([word] if known else sorted(near - listed("models")) or [word])
    typos = sum(option != [word] for word, option in zip(words, options, strict=True))
    return list(islice(product(*options), _MOST_READINGS)) if 0 < typos <= _MOST_TYPOS else []


def _nearly(terms: Terms, library: Library, most: int) -> dict[Product, str]:
    """Products with all of the words, else with all but one, else with the rarest."""
    found = library.indexed(expression(terms), most)
    if found or len(terms) == 1:
        return found
    for at in range(len(terms)):
        found |= library.indexed(expression([*terms[:at], *terms[at + 1 :]]), most)
    if not found:
        each = (library.indexed(expression([group]), most) for group in terms)
        for some in sorted(filter(None, each), key=len)[:3]:
            found |= some
    return found


def _by_size(products: Iterable[Product]) -> list[Product]:
    return sorted(products, key=lambda p: (-p.reviews, p.id))
