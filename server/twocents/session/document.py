"""An open document, and the snapshot of it that the features read."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from twocents.assess.assessment import Assessment, Finding, Touched
from twocents.drafts.draft import Draft, Value
from twocents.drafts.fields import LONGEST_VALUE, MOST_TOPICS
from twocents.guides.topic import Topic
from twocents.profiles.profile import Subject
from twocents.session.live import LiveCoverage
from twocents.session.tips import DraftTips
from twocents.settings.model import Settings
from twocents.text.span import Span
from twocents.workspace import Origin, Workspace


@dataclass(frozen=True)
class Snapshot:
    """One version of a review, assessed."""

    uri: str
    version: int
    draft: Draft
    origin: Origin
    workspace: Workspace
    assessment: Assessment
    # The subject that the profile was made for. It lags behind while a new one is being mined.
    profiled: Subject
    # True until the past reviews are read, and a long text that was opened or pasted is too.
    provisional: bool
    # Why the settings, the library or a job could not be used.
    problem: str | None

    def touches_at(self, offset: int) -> list[tuple[Touched, Span]]:
        """The topics that the words at an offset touch, the narrowest words first."""
        coverage = self.assessment.coverage
        found = []
        for touched in (*coverage.covered, *coverage.bare):
            if spans := [span for span in touched.spans if span.start <= offset <= span.end]:
                found.append((touched, min(spans, key=lambda span: span.end - span.start)))
        return sorted(found, key=lambda pair: pair[1].end - pair[1].start)


class Choices(NamedTuple):
    """What front matter would say, for a form's text, which has none."""

    product: str = ""
    category: str = ""
    description: str = ""
    ignore_topics: tuple[str, ...] = ()
    covered: tuple[str, ...] = ()

    def applied(self, draft: Draft) -> Draft:
        """The draft as if it stated them, within the limits of front matter."""

        def value(text: str) -> Value:
            return Value(text[:LONGEST_VALUE], Span(0, 0))

        return draft._replace(
            product=value(self.product) if self.product else draft.product,
            category=value(self.category) if self.category else draft.category,
            description=self.description[:LONGEST_VALUE],
            ignore_topics=tuple(map(value, self.ignore_topics[:MOST_TOPICS])),
            covered=tuple(map(value, self.covered[:MOST_TOPICS])),
        )


@dataclass(slots=True)
class Document:
    """Any open document, review or not. Only the event loop touches it."""

    uri: str
    # None for a buffer that was never saved.
    path: Path | None
    version: int
    text: str
    settings: Settings = field(default_factory=Settings)
    settings_problem: str | None = None
    # True for the text of a form, which is a review with no front matter, Markdown or comments.
    plain: bool = False
    # The writer's choices, which last until the document is closed.
    treated_as_review: bool = False
    phrases: bool | None = None
    choices: Choices | None = None

    # None if the document is not a review.
    snapshot: Snapshot | None = None
    coverage: LiveCoverage = field(default_factory=LiveCoverage)
    tips: DraftTips = field(default_factory=DraftTips)
    # The last answers of the worker, shown until those for the present text arrive.
    suggested: list[Topic] | None = None
    slow_findings: tuple[Finding, ...] = ()

    # True while the snapshot is older than the text.
    behind: bool = False
    # How many changes in a row were slow to assess.
    costly_changes: int = 0
    # True while the first findings of a newly opened review wait for the past reviews.
    holding: bool = True
    # What the panel was last sent, and the state of the files that the snapshot was made from.
    announced: object = None
    followed: object = None
