"""Counts each topic's share of real reviews, and writes it into the guide."""

import json
from collections.abc import Sequence

from twocents.guides.catalog import CATEGORIES, Guide
from twocents.mining.topics.counting import count_topics
from twocents.mining.topics.past import Past

_MARK = "\n# Counted by training"


def clear_shares() -> None:
    """Takes the counted part off every guide, since it may name topics that are gone."""
    for path in CATEGORIES.glob("*.toml"):
        text = path.read_text(encoding="utf-8")
        if _MARK in text:
            path.write_text(text.partition(_MARK)[0], encoding="utf-8", newline="\n")


def write_shares(guide: Guide, reviews: Sequence[Past]) -> None:
    """Adds the table of shares, largest first, to a guide that has none."""
    counts = zip(guide.topics, count_topics(reviews, guide.topics, guide.name), strict=True)
    lines = [f"{_MARK}, in {len(reviews):,} real reviews.", "[shares]"]
    for topic, count in sorted(counts, key=lambda pair: -pair[1].reviews):
        lines.append(f"{json.dumps(topic.name)} = {count.reviews / len(reviews):.3f}")
    with (CATEGORIES / f"{guide.name}.toml").open("a", encoding="utf-8", newline="\n") as file:
        file.write("\n".join(lines) + "\n")
