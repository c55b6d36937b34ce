"""Decides which product and category a draft is about."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from twocents.drafts.draft import Draft
from twocents.guides.catalog import ANYTHING, GENERAL, Catalog
from twocents.guides.category import Guess, Odds, recognizer
from twocents.library.matching import Match
from twocents.profiles.profile import CategoryFrom, Subject
from twocents.review import Product
from twocents.settings.model import Settings

# A guide with this many in its family is a shop's department, and no kind of thing.
_BROAD = 4


def resolve(
    draft: Draft,
    settings: Settings,
    catalog: Catalog,
    match_product: Callable[[str], Match],
    of_reviews: Callable[[Product], Odds] | None = None,
) -> tuple[Subject, Settings]:
    """The draft's subject, and the settings with the overrides for its category."""
    name = settings.product or (draft.product.text if draft.product else "")
    if name:
        match = match_product(name)
    else:
        hinted = (match_product(hint) for hint in draft.product_hints)
        match = next((found for found in hinted if found.products), Match())
    product = match.products[0] if match.products else None

    given = settings.category or (draft.category.text if draft.category else "")
    stated = catalog.lookup(given) if given else None
    listed = product.category if product and not product.guessed else ""
    held = catalog.lookup(listed) if listed else None
    title = product.title if product else name or max(draft.product_hints, key=len, default="")
    known = stated or (held and (catalog.match_name(title, within=held) or held))
    guess = Guess()
    if not stated and (not known or len(catalog.family(known)) >= _BROAD):
        past = of_reviews(product) if product and of_reviews else ()
        called = f"{given or ('' if held else listed)} {title}".strip()
        guess = recognizer(catalog).guess(called, draft.prose, draft.description, past)
        if known and not _narrows(guess.guide, known, catalog):
            guess = Guess()
    guide = guess.guide or known or ANYTHING
    source: CategoryFrom | None = "stated" if stated else "library" if known else None

    # A draft must not escape its product's requirements by claiming another category.
    default = catalog.lookup(settings.default_category) if settings.default_category else None
    claims = (known, None if settings.category else held, default)
    firm = settings.for_category(_with_parents(claims, catalog))
    if guess.guide:
        loose = settings.for_category(_with_parents((guide, *claims), catalog))
        settings = replace(firm, must_cover=loose.must_cover, ignore_topics=loose.ignore_topics)
    else:
        settings = firm
    asked = [value.text for value in draft.must_cover]
    required = {word.casefold() for word in (*firm.must_cover, *asked)}
    ignored = _distinct(settings.ignore_topics, (value.text for value in draft.ignore_topics))
    subject = Subject(
        guide=guide,
        products=match.products,
        name=name,
        inferred=bool(guess.guide) or not known,
        category_from=guess.source or source,
        category_candidates=guess.candidates,
        must_cover=_distinct(settings.must_cover, asked),
        guessed_must_cover=tuple(w for w in settings.must_cover if w.casefold() not in required),
        ignore_topics=ignored,
        covered=tuple(value.text for value in draft.covered),
        strategy=settings.strategy,
        phrases=settings.phrases,
        problem=match.problem,
        candidates=match.candidates,
        unknown_category=given if given and not stated else None,
    )
    return subject, settings


def _narrows(guess: str | None, known: str, catalog: Catalog) -> bool:
    """Whether a guess says more than a broad category does, without contradicting it."""
    return guess not in (None, known) and (known == GENERAL or guess in catalog.family(known))


def _with_parents(guides: Iterable[str | None], catalog: Catalog) -> tuple[str, ...]:
    return tuple(each for name in guides if name for each in (name, *catalog.guide(name).parents))


def _distinct(first: Iterable[str], second: Iterable[str]) -> tuple[str, ...]:
    words: dict[str, str] = {}
    for word in (*first, *second):
        words.setdefault(word.casefold(), word)
    return tuple(words.values())
