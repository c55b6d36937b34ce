"""Brings a source's ratings to a scale of five.

The scale shows only in the ratings as a whole. A file that is sorted by score may open with
hundreds of 2s and 4s that are out of ten, so reviews are held back until the ratings have gone up
to the top of a scale and down again many times.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from twocents.errors import TwocentsError
from twocents.review import Review
from twocents.sources.columns.values import STARS

_SCALES = (STARS, 10, 50, 100)
_STATED = re.compile(r"(?:/|out[ _]?of|\b[01][ _]?(?:-|to))[ _]?(5|10|100)(?!\d)", re.IGNORECASE)
_FEWEST_HELD = 5_000
_MOST_HELD_CHARACTERS = 64_000_000
# What a review costs to hold beside its text.
_OVERHEAD = 300
_FALLS = 20


def stated_scale(column: str) -> int | None:
    """The scale in a name such as "Rating (1-10)"."""
    match = _STATED.search(column[:200])
    return int(match[1]) if match else None


def out_of_five(
    reviews: Iterable[Review], note: Callable[[str], None], scale: int | None = None
) -> Iterator[Review]:
    """The reviews, with no rating over five. One that fits no scale is dropped, with a note."""
    reviews = iter(reviews)
    held: list[Review] = []
    try:
        _hold(reviews, held)
    except TwocentsError as error:
        # What was read before a download broke is still good.
        reviews = _raising(error)
    scale = scale or _scale(Counter(r.rating for r in held if r.rating is not None))
    if scale != STARS:
        note(f"ratings are out of {scale}")
    dropped = 0
    for part in (held, reviews):
        for review in part:
            if review.rating is None or (scale == STARS and review.rating <= STARS):
                yield review
            elif review.rating <= scale:
                yield review._replace(rating=round(review.rating * STARS / scale, 2))
            else:
                dropped += 1
                yield review._replace(rating=None)
        held.clear()
    if dropped:
        note(f"ratings over {scale} were left out ({dropped:,})")


def _hold(reviews: Iterator[Review], held: list[Review]) -> None:
    size, falls, previous, rated = 0, 0, 0.0, False
    for review in reviews:
        held.append(review)
        size += len(review.text) + _OVERHEAD
        if review.rating is not None:
            falls += previous in _SCALES and review.rating < previous
            previous, rated = review.rating, True
        settled = len(held) >= _FEWEST_HELD and (not rated or falls >= _FALLS)
        if settled or size > _MOST_HELD_CHARACTERS:
            return


def _raising(error: Exception) -> Iterator[Review]:
    yield from ()
    raise error


def _scale(ratings: Counter[float]) -> int:
    """The best rating there can be. Tripadvisor's bubbles go from 10 to 50."""
    count = ratings.total()
    large = {rating: times for rating, times in ratings.items() if rating > 10}
    if 2 * sum(large.values()) > count:
        return 50 if all(rating <= 50 and rating % 5 == 0 for rating in large) else 100
    # Among many ratings, a few over five are slips.
    slips = max(count >= 10, count // 500)
    return 10 if sum(n for rating, n in ratings.items() if STARS < rating <= 10) > slips else STARS
