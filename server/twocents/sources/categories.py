"""Which guide a shop's own categories point to."""

import re
from functools import cache, lru_cache

from twocents.guides.catalog import Catalog
from twocents.sources.cleaning import clean_name

# A longer list is search tags, which name everything near the product as well.
_MOST_TAGS = 8
_CACHE_SIZE = 4096
_catalog = cache(Catalog)


@lru_cache(_CACHE_SIZE)
def guide_among(categories: str) -> str:
    """The guide for a path from the general to the particular, or for a list of tags, or ""."""
    path = re.split("[\n>]", categories)
    if len(path) == 1:
        tags = re.split("[,|]", categories)
        found = {_guide(tag) for tag in tags[:_MOST_TAGS]} - {""}
        agreed = found.pop() if len(found) == 1 and len(tags) <= _MOST_TAGS else ""
        return _guide(categories) or agreed
    # "Magazines > Cameras" is no camera, so each step must stay within the one before.
    guide, *narrower = map(_guide, path)
    for candidate in filter(None, narrower if guide else ()):
        if guide in _catalog().guide(candidate).parents:
            guide = candidate
    return guide


def _guide(category: str) -> str:
    return (category.strip() and _catalog().lookup(clean_name(category))) or ""
