"""Products as a writer picks among them: rows that differ, and a draft's readable file name."""

from collections import defaultdict
from collections.abc import Sequence

from twocents.drafts.template import draft_name
from twocents.output import printable
from twocents.review import Product
from twocents.session.shapes import ProductChoice
from twocents.text.phrasing import shortened
from twocents.text.product_names import name_words
from twocents.workspace import Workspace

_MOST = 50
_TELLING_WORDS = 4
_STEM_LENGTH = 58


def choices(workspace: Workspace, query: str) -> list[ProductChoice]:
    """The products like a name, with those that it means first."""
    meant = workspace.match(query).products if query else ()
    products = list(dict.fromkeys((*meant, *workspace.products(query, _MOST))))
    return [
        {
            "product": product.id,
            "label": label,
            "category": product.category,
            "category_guessed": product.guessed,
            "reviews": product.reviews,
            "meant": product in meant,
        }
        for product, label in zip(products, _labels(products), strict=True)
    ]


def file_name(workspace: Workspace, product: str) -> str:
    """A draft's name. An id that is only a code, such as an ASIN, follows the product's name."""
    held = workspace.library.product(product)
    if not held or not set(name_words(held.id)).isdisjoint(name_words(held.title)):
        return draft_name(product)
    *words, last = [word for word in name_words(held.title) if word.isalnum()] or [""]
    # The last word stays, since that is where shops put the colour.
    while words and len(" ".join((*words, last, product))) > _STEM_LENGTH:
        words.pop()
    return draft_name(" ".join((*words, last, product)))


def _labels(products: Sequence[Product]) -> list[str]:
    """Short names. Where two come out alike, each gains the words that were cut and differ."""
    alike: dict[str, list[Product]] = defaultdict(list)
    for product in products:
        alike[shortened(product.title)].append(product)
    labels = {}
    for short, group in alike.items():
        shared = set.intersection(*(set(product.title.split()) for product in group))
        own = [[w for w in p.title.split() if w not in shared][:_TELLING_WORDS] for p in group]
        for product, words in zip(group, own, strict=True):
            telling = " ".join(words) if words and own.count(words) == 1 else product.id
            labels[product] = printable(f"{short} · {telling}") if group[1:] else short
    return [labels[product] for product in products]
