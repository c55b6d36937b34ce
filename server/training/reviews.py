"""The real reviews that training learns from."""

import gzip
import html
import json
import random
import re
from pathlib import Path
from typing import Any

from twocents.review import Review
from twocents.text.language import is_english


def categories(data: Path) -> list[str]:
    """The categories that have a file of reviews."""
    return sorted(path.name.split(".")[0] for path in (data / "reviews").glob("*.jsonl.gz"))


def rows(data: Path, category: str) -> list[dict[str, Any]]:
    """A category's reviews as they are stored, uncleaned and in order."""
    with gzip.open(data / "reviews" / f"{category}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def sample(data: Path, category: str, count: int) -> list[Review]:
    """A seeded sample of a category's distinct English reviews."""
    distinct = list({row["text"]: row for row in rows(data, category)}.values())
    random.Random(0).shuffle(distinct)
    drawn = (Review(**row) for row in distinct[: count + count // 10])
    reviews = (r._replace(text=cleaned(r.text)) for r in drawn)
    return [review for review in reviews if is_english(review.text)][:count]


def cleaned(text: str) -> str:
    """A review's text without HTML tags and entities."""
    return re.sub("<[^>]{1,20}>", " ", html.unescape(text))
