"""What a rule is given."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from twocents.assess.assessment import Coverage
from twocents.drafts.draft import Draft
from twocents.profiles.profile import Profile
from twocents.settings.model import Settings
from twocents.text.markup import blanked
from twocents.text.span import Span

_WORD = re.compile(r"\w[\w'’]*")
_FENCE = 3


@dataclass(slots=True)
class Case:
    """One draft, with all that is known of it."""

    draft: Draft
    profile: Profile
    coverage: Coverage
    settings: Settings
    _anchors: Iterator[Span] | None = field(default=None, init=False)

    def anchor(self) -> Span:
        """A place of its own for a finding that is about the whole draft."""
        self._anchors = self._anchors or anchors(self.draft, self.coverage)
        return next(self._anchors)


def anchors(draft: Draft, coverage: Coverage | None = None) -> Iterator[Span]:
    """Short places that hold still as a draft grows: its first words, then its front matter's.

    Words that touch a topic are left for their own hover, and so is the one being typed.
    """
    touched = (*coverage.covered, *coverage.bare) if coverage else ()
    prose = blanked(draft.prose, sorted([span for each in touched for span in each.spans]))
    last = Span(0, min(1, len(draft.text)))
    for word in _WORD.finditer(prose):
        if draft.text[word.end() : word.end() + 1].strip("\r\n"):
            yield (last := Span(*word.span()))
    if draft.front_matter:
        start, end = draft.front_matter
        yield (last := Span(start, start + _FENCE))
        for key in re.compile(r"^[\w-]+", re.MULTILINE).finditer(draft.text, start + _FENCE, end):
            yield (last := Span(*key.span()))
    while True:
        yield last
