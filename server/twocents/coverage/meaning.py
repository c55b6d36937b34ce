"""What the two models are told of a topic, and the weights that turn their scores into a tick."""

import json
from functools import cache
from typing import NamedTuple

from twocents.guides.topic import Topic
from twocents.paths import MODELS

FOLDER = MODELS / "coverage"
DECISION = "decision.json"
# A topic's further examples would add time, and little else.
_MOST_EXAMPLES = 12
# These guides stand for no kind of thing, so their names would only mislead.
_NO_KIND = ("general", "anything")


class Meaning(NamedTuple):
    """A topic in words. Any words will do, so a new topic needs no training."""

    name: str
    kind: str = ""
    question: str = ""
    examples: tuple[str, ...] = ()
    # Whether a user wrote the examples, which then say more than a name that training never saw.
    by_example: bool = False

    @classmethod
    def of(cls, topic: Topic, guide: str) -> "Meaning":
        """A topic as it is meant in reviews under this guide."""
        kind = "" if guide in _NO_KIND else guide.replace("-", " ")
        examples = topic.examples[-_MOST_EXAMPLES:]
        by_example = bool(examples) and set(examples) <= set(topic.own)
        return cls(topic.name, kind, topic.question, examples, by_example)

    def text(self) -> str:
        """As the encoder reads it: "zoom (camera) Does the zoom reach far enough?"."""
        return " ".join(filter(None, [self.name, self.kind and f"({self.kind})", self.question]))


class Blend(NamedTuple):
    """A logistic regression over the evidence for one topic in one sentence. 0 is the threshold."""

    bias: float
    static: float
    term: float
    cue: float
    encoder: float = 0.0


class Decision(NamedTuple):
    """What training fitted on kinds that it had not seen."""

    # Without the encoder, for keystrokes and past reviews.
    quick: Blend
    settled: Blend
    # Without the static model, for a topic that it was not taught.
    untaught: Blend
    # With an encoder's cosine below this, a topic's name says nothing of it, whatever the blend.
    veto: float
    # With no pattern and a quick score below this, a topic is not covered, and needs no encoder.
    floor: float
    # With a quick score above this, a topic is ticked before the encoder has answered.
    sure: float


@cache
def decision() -> Decision:
    """The shipped weights."""
    *blends, veto, floor, sure = json.loads((FOLDER / DECISION).read_bytes())
    quick, settled, untaught = (Blend(*blend) for blend in blends)
    return Decision(quick, settled, untaught, veto, floor, sure)
