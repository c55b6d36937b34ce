"""How an export remembers which of its reviews are the site's own posts.

    {"product": "K1", "text": "Quick.", "own_post": "posts/kettle.md"}

The path is from the export's folder, so it holds in any checkout. Without it, every post would be a
copy of itself to `copied-text`. No path outside the site is ever written.
"""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from twocents.library.edit import digest_of
from twocents.review import Review
from twocents.sources.listing import Listing
from twocents.sources.transport.locations import is_draft


class OwnPosts:
    """The posts below `site`, for an export in `folder`."""

    def __init__(self, folder: Path, site: Path | None) -> None:
        self._folder = folder.resolve()
        self._site = site and site.resolve()
        self._paths: dict[int, str] = {}

    def noted(self, review: Review, *, exported: bool = False) -> Review:
        """The same review. The post of one that was `exported` before is kept wherever it lies."""
        if not is_draft(review.source):
            return review
        source = Path(review.source)
        if exported or (self._site and self._site in source.parents):
            self._paths[digest_of(review)] = Path(os.path.relpath(source, self._folder)).as_posix()
        return review

    def path(self, review: Review) -> str:
        """The post that a noted review was read from, if any."""
        return self._paths.get(digest_of(review), "") if self._paths else ""


def with_posts(items: Iterable[Review | Listing], location: str) -> Iterator[Review | Listing]:
    """Each item as the file's own, and then again as its post's, if it names one."""
    for item in items:
        if isinstance(item, Listing):
            yield replace(item, source=location)
            continue
        yield item._replace(source=location)
        if item.source != location and is_draft(item.source):
            yield item
