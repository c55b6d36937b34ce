"""`unknown-product`: a product that the past reviews do not hold."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case
from twocents.review import Product

NAME = "unknown-product"
_LONGEST_NAME = 60


def check(case: Case) -> Iterator[Finding]:
    """A warning where another name would find reviews, and otherwise a note."""
    subject, named = case.profile.subject, case.draft.product
    if not subject.problem:
        return
    written = named and named.span.end and not case.settings.product
    span = named.span if named and written else case.anchor()
    candidates = "; ".join(map(_shown, subject.candidates))
    if subject.problem == "ambiguous":
        message = f"'{subject.name}' matches several products. Give one's id: {candidates}."
    elif candidates:
        message = f"No past reviews of '{subject.name}'. Did you mean {candidates}?"
    else:
        message = (
            f"No past reviews of '{subject.name}', so topics are from the {subject.guide} guide."
        )
    yield Finding(NAME, "warning" if candidates else "info", message, span)


def _shown(product: Product) -> str:
    name = product.name
    if len(name) > _LONGEST_NAME:
        name = name[:_LONGEST_NAME].rstrip() + "…"
    return f"{name} ({product.id})" if name and name != product.id else product.id
