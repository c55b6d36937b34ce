"""What a column's name says about it."""

import re
import tomllib
from functools import cache, lru_cache
from itertools import combinations
from typing import Any

from twocents.paths import PACKAGE

PARENT = "parent"
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CACHE_SIZE = 4096
_MOST_WORDS = 8


@cache
def listed(*path: str) -> tuple[str, ...]:
    """A list of names in columns.toml. A name with a * stands for one for each of `things`."""
    found: Any = _lists()
    for key in path:
        found = found[key]
    names = (found if isinstance(found, str) else " ".join(found)).split()
    things = _lists()["things"].split()
    spelled = (name.replace("*", thing) for name in names for thing in things)
    return tuple(dict.fromkeys(spelled))


@cache
def text_tiers() -> list[list[str]]:
    """The names of the text column, from the most certain to the least."""
    return [tier.split() for tier in _lists()["text"]]


def squashed(name: str) -> str:
    """A name in lower case with nothing between its words: "Review Text" and "reviewText" agree."""
    return "".join(filter(str.isalnum, name.casefold()))


def words_of(name: str) -> list[str]:
    """The words of a name, in lower case, however they are joined."""
    return [word.lower() for word in _WORD.findall(name[:200])]


@lru_cache(_CACHE_SIZE)
def meaning(column: str) -> str:
    """A name as columns.toml lists it, if need be without the words that add nothing.

    "My Review" is "review", and `textDetails.positiveText` is "positivetext".
    """
    if (exact := _exact_meaning(column)) in _known() or not exact:
        return exact
    *path, field = _parts(column)
    owners = [part for part in path if squashed(part) not in listed("owners", "wrappers")][-1:]
    words = words_of(" ".join([*owners, field]))[:_MOST_WORDS]
    spare = [at for at, word in enumerate(words) if word in listed("spare") + listed("writers")]
    for count in range(1, len(spare) + 1):
        for dropped in combinations(spare, count):
            name = "".join(word for at, word in enumerate(words) if at not in dropped)
            # A writer's rating is the review's, but a writer's title or state is not.
            personal = any(words[at] in listed("writers") for at in dropped)
            if name in (_opinions() if personal else _with_roles()):
                return name
    # Whatever comes first, `summary.product_name` and `urlDrugName` name a product.
    ending = "".join(words[-2:])
    named = words[-1:] == ["name"] and ending in listed("product_name")
    return ending if named and not is_ruled_out(column, "people", "lists") else exact


def is_exact(column: str) -> bool:
    """Whether a name means what it does with all of its words."""
    return meaning(column) == _exact_meaning(column)


@lru_cache(_CACHE_SIZE)
def _exact_meaning(column: str) -> str:
    """A name with its nearest owner, and no remark in brackets."""
    *path, field = [squashed(part) for part in _parts(column)] or [""]
    owners = [owner for owner in path if owner not in listed("owners", "wrappers")]
    owner = owners[-1] if owners else ""
    for kind in ("review", "product"):
        if owner in listed("owners", kind):
            owner = kind
    others = [
        part for part in _parts(column)[:-1] if squashed(part) not in listed("owners", "review")
    ]
    # A survey's `answers` are the reviewer's own.
    asked = owner in listed("pros") + listed("cons")
    if not asked and is_ruled_out(".".join(others), "replies", "people"):
        return ""
    # An owner adds nothing to a name that says whose it is: `parent.asin`, `reviews.reviewText`.
    says_whose = field.startswith(("product", "review", "parent", "asin", "sku", "hotel"))
    says_whose |= field.endswith(("name", "id")) and field in _with_roles()
    if owner in ("review", "product", PARENT) and says_whose:
        return field
    if owner == "review" and field in _of_reviews() and "review" + field not in _of_reviews():
        return field
    return owner + field


@lru_cache(_CACHE_SIZE)
def is_ruled_out(column: str, *kinds: str) -> bool:
    """Whether a name has one of the words under `never`."""
    words = set(words_of(column))
    return any(words.intersection(listed("never", kind)) for kind in kinds)


def is_text(column: str) -> bool:
    """Whether a name is known for a review's text."""
    return meaning(column) in _texts()


def is_known(column: str) -> bool:
    """Whether a name is known for any role."""
    return meaning(column) in _known()


def _parts(column: str) -> list[str]:
    name = column[:200]
    if "html" not in name.lower():
        name = _BRACKETS.sub("", name)
    # Flattened exports number a list's items, and R writes "Review.Text" for "Review Text".
    return [part for part in re.split("[./]", name) if squashed(part) and not part.isdigit()]


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads(
        (PACKAGE / "sources" / "columns" / "columns.toml").read_text(encoding="utf-8")
    )


@cache
def _texts() -> frozenset[str]:
    return frozenset(listed("text") + listed("pros") + listed("cons"))


@cache
def _of_reviews() -> frozenset[str]:
    return _texts().union(*map(listed, ("title", "rating", "helpful", "status")))


@cache
def _opinions() -> frozenset[str]:
    return _texts().union(listed("rating"))


@cache
def _with_roles() -> frozenset[str]:
    return _of_reviews().union(*map(listed, ("product", "product_name", "category")))


@cache
def _known() -> frozenset[str]:
    return _with_roles().union(listed("catalogue"), ("id", "name", "date"))
