"""A tip, and the version of the weights that score it."""

from dataclasses import dataclass
from functools import cache

from twocents.paths import MODELS

MODEL_FOLDER = MODELS / "tips"

TYPES = (
    "warning",
    "usage",
    "workaround",
    "complementary product",
    "size",
    "maintenance",
    "population segment",
    "first time use",
    "alternative use",
    "other",
)
TIMINGS = ("before", "after", "both")


@dataclass(frozen=True, slots=True)
class Tip:
    """Advice in a reviewer's words. `type` and `timing` are None where the model is unsure."""

    text: str
    score: float
    type: str | None
    timing: str | None
    support: int
    # Whether the user's labels, or a team's, say that it is a tip.
    good: bool = False

    def labels(self) -> list[str]:
        """What to show beside the text: its type, when it helps, and how many said it."""
        kind = None if self.type == "other" else self.type
        when = "before or after" if self.timing == "both" else self.timing
        said = f"{self.support} reviewer{'s' if self.support > 1 else ''}"
        marked = "marked good" if self.good else None
        return [label for label in (kind, when and f"{when} buying", said, marked) if label]


def plain_name(written: str) -> str:
    """A label as `TYPES` spells them, whatever its case and whatever joins its words."""
    return " ".join(written.lower().replace("-", " ").replace("_", " ").split())


@cache
def weights_version() -> str:
    """The digest that training wrote beside the weights."""
    return (MODEL_FOLDER / "VERSION").read_text(encoding="ascii").strip()
