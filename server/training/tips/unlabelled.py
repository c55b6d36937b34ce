"""Sentences of real reviews that training may see."""

import hashlib
import html
import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from training.reviews import categories, rows
from twocents.mining.tips.filter import broken_rule, normalise
from twocents.text.sentences import sentences

_REVIEWS_OF_A_CATEGORY = 14_000
_LONGEST = 60


def digest(sentence: str) -> str:
    """A name for a sentence that ignores its case and punctuation, and does not give it away."""
    letters = re.sub("[^a-z0-9]", "", html.unescape(sentence).lower())
    return hashlib.sha256(letters.encode()).hexdigest()[:12]


def is_held_out(product: str) -> bool:
    """Whether this is among the quarter of products kept for judging tips."""
    return zlib.crc32(product.encode()) % 4 == 0


def read_unlabelled(data: Path, banned: Iterable[str]) -> dict[str, list[str]]:
    """Each category's distinct sentences that pass the rules, less `banned` and held-out ones."""
    seen = set(map(digest, banned))
    found = defaultdict(list)
    for category in categories(data):
        reviews = rows(data, category)
        # One review can stand under several colours of a product, so compare texts.
        held_out = {review["text"] for review in reviews if is_held_out(review["product"])}
        texts = sorted({review["text"] for review in reviews} - held_out)
        random.Random(0).shuffle(texts)
        for text in texts[:_REVIEWS_OF_A_CATEGORY]:
            for sentence in map(normalise, sentences(html.unescape(text))):
                if broken_rule(sentence) or sentence.count(" ") >= _LONGEST:
                    continue
                if (name := digest(sentence)) not in seen:
                    seen.add(name)
                    found[category].append(sentence)
    return found
