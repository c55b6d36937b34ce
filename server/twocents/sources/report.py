"""What happened while a source was read."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from twocents.errors import TwocentsError
from twocents.review import TipLabel

_PLACES_FOR_EACH_CAUSE = 10


class Answer(NamedTuple):
    """One way to read a source. `option` asks `corpus add` for it."""

    label: str
    option: str
    sample: str = ""


class Question(NamedTuple):
    """What an editor asks where the command line names an option."""

    text: str
    answers: tuple[Answer, ...] = ()
    # Whether the name of a product is an answer too.
    takes_product: bool = False


WHICH_PRODUCT = Question("Which product are these reviews about?", takes_product=True)


class UnclearError(TwocentsError):
    """A source that could be read once its `question` is answered, if it has one."""

    def __init__(self, message: str, question: Question | None = None) -> None:
        super().__init__(message)
        self.question = question


class NoReviewsError(UnclearError):
    """A file that holds something else. Among other files, it is passed over with a note."""


@dataclass(slots=True)
class Report:
    """`progress` hears the bytes read so far, and the total if that is known."""

    progress: Callable[[int, int | None], None] | None = None
    notes: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    # The first few skipped rows of each cause, with their places.
    problems: list[str] = field(default_factory=list)
    # What the last source turned out to be. A person's selection may cut a review short.
    form: Literal["data", "selection", "draft", "backup"] = "data"
    # How many files of an archive, or sheets of a workbook, gave no review.
    passed_over: int = 0
    tip_labels: list[TipLabel] = field(default_factory=list)

    def pass_over(self, error: NoReviewsError) -> None:
        """Records a part of a source that gave no review."""
        self.passed_over += 1
        self.notes.append(f"passed over {error}")

    def skip(self, place: str, cause: str, detail: str = "") -> None:
        """Records a row that cannot be used."""
        self.skipped[cause] += 1
        if self.skipped[cause] <= _PLACES_FOR_EACH_CAUSE:
            self.problems.append(f"{place}: skipped, {cause}" + (f" ({detail})" if detail else ""))
