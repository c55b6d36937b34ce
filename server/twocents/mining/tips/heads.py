"""Where each answer lies in the vector that one encoder pass gives for a sentence."""

import numpy as np
from numpy.typing import NDArray

from twocents.mining.tips.tip import TIMINGS, TYPES

# A tip as the paper's annotators labelled them, which takes in plain reports of faults.
TIP = 0
# Advice or a warning that a reader can act on, in any category: what is worth showing.
ADVICE = 1
STANDALONE = 2
# Addressed to a buyer, and not to the maker or the staff.
BUYER = 3
# An advertisement, a discount code or a secret.
PROMOTION = 4
# Holds for any product of its kind.
GENERAL = 5
TYPE = slice(GENERAL + 1, GENERAL + 1 + len(TYPES))
TIMING = slice(TYPE.stop, TYPE.stop + len(TIMINGS))
WIDTH = TIMING.stop

MAX_TOKENS = 64

# Rows that a user's labels put in place of the head's own: each answer's place, and its weights.
Refit = tuple[tuple[int, tuple[float, ...]], ...]


def probabilities(logits: NDArray[np.float32]) -> NDArray[np.float64]:
    """A sigmoid of each yes-or-no answer, and a softmax of the types and of the timings."""
    odds = np.exp(logits.astype(np.float64))
    chances: NDArray[np.float64] = odds / (1 + odds)
    for part in (TYPE, TIMING):
        chances[:, part] = odds[:, part] / odds[:, part].sum(axis=1, keepdims=True)
    return chances
