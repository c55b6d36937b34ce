"""What `assess` needs to know of a subject."""

from collections.abc import Mapping
from typing import NamedTuple

from twocents.coverage.matcher import Matcher
from twocents.coverage.ranking import Strategy
from twocents.guides.topic import Topic
from twocents.profiles.fingerprints import Fingerprints
from twocents.profiles.subject import Subject


class Profile(NamedTuple):
    """Immutable, and never pickled: it is rebuilt from the cache."""

    subject: Subject
    # Best first, without those that are ignored. Hits and mentions index into this.
    topics: tuple[Topic, ...]
    # How many of `topics` may be suggested. The rest are only there because they were asked for.
    suggestible: int
    matcher: Matcher
    # Each `must-cover` word as it was given, and the index of its topic.
    required: Mapping[str, int]
    # How many past reviews the topics were counted in; 0 where they are the guide's alone.
    reviews: int
    fingerprints: Fingerprints
    # None for the default strategy.
    strategy: Strategy | None = None
