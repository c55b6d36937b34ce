"""A product's topics, from its reviews and its guide."""

from collections.abc import Sequence

from twocents.guides.catalog import Catalog
from twocents.review import Review
from twocents.topics.topic import Topic


def mine_topics(
    reviews: Sequence[Review], product_name: str, guide_name: str, catalog: Catalog
) -> tuple[Topic, ...]:
    """The topics worth writing about, best first."""
    return catalog.guide(guide_name).topics
