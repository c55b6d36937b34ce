"""The real reviews that training learns from."""

import gzip
import html
import json
import random
import re
from pathlib import Path

from twocents.review import Review
from twocents.text.language import is_english


def categories(data: Path) -> list[str]:
    """The categories that have a file of reviews."""
    return sorted(path.name.split(".")[0] for path in (data / "reviews").glob("*.jsonl.gz"))


def sample(data: Path, category: str, count: int) -> list[Review]:
    """A seeded sample of a category's distinct English reviews."""
    with gzip.open(data / "reviews" / f"{category}.jsonl.gz", "rt", encoding="utf-8") as lines:
        rows = list({row["text"]: row for row in map(json.loads, lines)}.values())
    random.Random(0).shuffle(rows)
    reviews = (
        Review(**row | {"text": re.sub("<[^>]{1,20}>", " ", html.unescape(row["text"]))})
        for row in rows[: count + count // 10]
    )
    return [review for review in reviews if is_english(review.text)][:count]
