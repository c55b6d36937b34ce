"""Counts each topic's share of real reviews, and writes it into the guide."""

import json
import tomllib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from twocents.coverage.ranking import LEADING
from twocents.guides.catalog import CATEGORIES, Guide
from twocents.mining.topics.counting import count_topics, read_topics
from twocents.mining.topics.ordering import Contender, ordered
from twocents.mining.topics.past import Past
from twocents.review import Review

_MARK = "\n# Counted by training"
# A share counted in fewer reviews could be ten points out.
_FEWEST, _MOST = 80, 5_000
# No product may give more than one review in this many, so a share takes this many products.
_PRODUCTS = 20
_OPTIONAL = tomllib.loads(Path(__file__).with_name("optional.toml").read_text("utf-8"))


def spread(reviews: Sequence[Review]) -> list[Review]:
    """A sample that no few products dominate. Empty if the reviews cannot stand for a category."""
    sizes = Counter(review.product for review in reviews).values()
    for most in range(_MOST // _PRODUCTS, 0, -1):
        if most * _PRODUCTS <= sum(min(size, most) for size in sizes):
            taken: Counter[str] = Counter()
            kept = []
            for review in reviews:
                taken[review.product] += 1
                if taken[review.product] <= most:
                    kept.append(review)
            return kept[:_MOST] if len(kept) >= _FEWEST else []
    return []


def clear_shares() -> None:
    """Takes the counted part off every guide, since it may name topics that are gone."""
    for path in CATEGORIES.glob("*.toml"):
        text = path.read_text(encoding="utf-8")
        if _MARK in text:
            path.write_text(text.partition(_MARK)[0], encoding="utf-8", newline="\n")


def write_shares(guide: Guide, reviews: Sequence[Past]) -> None:
    """Adds the table of shares, best first, to a guide that has none."""
    counts = count_topics(reviews, guide.topics, read_topics(reviews, guide.topics, guide.name))
    topics = [
        Contender(topic.name, count, count.reviews / len(reviews), count.reviews)
        for topic, count in zip(guide.topics, counts, strict=True)
    ]
    optional = [topic for topic in topics if topic.name in _OPTIONAL.get(guide.name, ())]
    usual = [topic for topic in topics if topic not in optional]
    best = [usual[index] for index in ordered(usual)]
    best[LEADING:LEADING] = sorted(optional, key=lambda topic: -topic.share)
    products = len({past.review.product for past in reviews})
    lines = [f"{_MARK}, in {len(reviews):,} real reviews of {products:,} products.", "[shares]"]
    lines += [f"{json.dumps(topic.name)} = {topic.share:.3f}" for topic in best]
    with (CATEGORIES / f"{guide.name}.toml").open("a", encoding="utf-8", newline="\n") as file:
        file.write("\n".join(lines) + "\n")
