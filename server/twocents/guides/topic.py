"""A topic, and what is shown with it."""

from dataclasses import dataclass
from typing import NamedTuple


class Fragment(NamedTuple):
    """A few words of a past review. `tone` is 1 if favourable, -1 if critical and else 0."""

    text: str
    tone: int = 0


class Claim(NamedTuple):
    """What `agree` of some `reviews` say, and what the `disagree` of them say against it."""

    says: str
    denies: str
    question: str
    agree: int
    disagree: int
    reviews: int
    # How much it is worth showing, beside the product's other claims.
    strength: float

    def text(self) -> str:
        """As it is put to the writer: "4 of 22 say it leaks; 2 say it does not. Did yours?"."""
        against = f"; {self.disagree} say{'s' * (self.disagree == 1)} {self.denies}"
        counts = f"{self.agree} of {self.reviews} say {self.says}{against * bool(self.disagree)}"
        return f"{counts}. {self.question}"


@dataclass(frozen=True, slots=True)
class Topic:
    """An aspect worth a sentence. `terms`, `cues` and `unless` are patterns (see `patterns`).

    Terms name the topic and are shown to the writer, cues cover it without naming it, and
    `unless` lists the phrases in which those words have another sense.
    """

    name: str
    terms: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    question: str = ""
    pointer: str = ""
    share: float | None = None
    fragments: tuple[Fragment, ...] = ()
    # The names of the topics that this one raises once it is covered.
    related: tuple[str, ...] = ()
    # Weak cues: patterns that cover the topic only where two of them meet in a sentence.
    hints: tuple[str, ...] = ()
    # Sentences that cover the topic, from which its meaning is taken.
    examples: tuple[str, ...] = ()
    # The patterns and examples that a user wrote. Such patterns decide; shipped ones only weigh in.
    own: tuple[str, ...] = ()
    # True if `must-cover` brought it from outside the draft's guide.
    borrowed: bool = False
    # What the product's reviewers say of it, strongest first. Profiles leave it empty.
    claims: tuple[Claim, ...] = ()

    def prompt(self) -> str:
        """The guide's question, or one that fits any topic."""
        return self.question or f"What was your own experience of {self.name}?"

    def other_names(self) -> list[str]:
        """The terms that are plain words, fit to show."""
        return [t for t in self.terms if t != self.name and not any(c in t for c in "|<=.")]
