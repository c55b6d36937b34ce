"""Decides which product and category a draft is about."""

from collections.abc import Callable, Iterable

from twocents.drafts.draft import Draft
from twocents.guides.catalog import GENERAL, Catalog
from twocents.guides.category import infer_category
from twocents.library.matching import Match
from twocents.profiles.profile import Subject
from twocents.settings.model import Settings


def resolve(
    draft: Draft, settings: Settings, catalog: Catalog, match_product: Callable[[str], Match]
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
    held = catalog.lookup(product.category) if product and product.category else None
    guide = stated or held
    title = product.title if product else name or " ".join(draft.product_hints)
    certain = guide is not None
    if guide is None:
        guide = infer_category(f"{given} {title}".strip(), draft.prose, catalog) or GENERAL
    elif title:
        guide = catalog.match_name(title, within=guide) or guide

    # A draft must not escape its product's requirements by claiming another category.
    default = catalog.lookup(settings.default_category) if settings.default_category else None
    claims = (guide, None if settings.category else held, default)
    chains = ((name, *catalog.guide(name).parents) for name in claims if name)
    settings = settings.for_category(tuple(name for chain in chains for name in chain))
    ignored = _distinct(settings.ignore_topics, (value.text for value in draft.ignore_topics))
    subject = Subject(
        guide=guide,
        products=match.products,
        name=name,
        inferred=not certain,
        must_cover=_distinct(settings.must_cover, (value.text for value in draft.must_cover)),
        ignore_topics=ignored,
        covered=tuple(value.text for value in draft.covered),
        strategy=settings.strategy,
        phrases=settings.phrases,
        problem=match.problem,
        candidates=match.candidates,
        unknown_category=given if given and not stated else None,
    )
    return subject, settings


def _distinct(first: Iterable[str], second: Iterable[str]) -> tuple[str, ...]:
    words: dict[str, str] = {}
    for word in (*first, *second):
        words.setdefault(word.casefold(), word)
    return tuple(words.values())
