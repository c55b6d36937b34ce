"""Whether a writer's own sentences hold a tip. Nothing of them is stored on disk."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from twocents.mining.tips.classifier import classify
from twocents.mining.tips.filter import normalise
from twocents.mining.tips.heads import Refit
from twocents.mining.tips.prefilter import prefilter_score

# Lower than the bar for showing a tip: to tell a writer that their tip is none is the worse fault.
_ENOUGH = 0.35
_MOST_READ = 100
_FEWEST_WORDS = 3


def holds_tip(sentences: Sequence[str], refit: Refit = ()) -> bool:
    """Reads the likeliest sentences first. The paper's rules would miss a tip about the price."""
    plain = [text for text in map(normalise, sentences) if len(text.split()) >= _FEWEST_WORDS]
    likeliest = np.argsort(-prefilter_score(plain), kind="stable")[:_MOST_READ]
    return any(_is_advice(plain[row], refit) for row in likeliest)


@lru_cache(4096)
def _is_advice(sentence: str, refit: Refit) -> bool:
    return classify([sentence], refit=refit)[0].advice >= _ENOUGH
