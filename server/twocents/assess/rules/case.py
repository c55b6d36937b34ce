"""What a rule is given."""

from dataclasses import dataclass

from twocents.assess.assessment import Coverage
from twocents.drafts.draft import Draft
from twocents.profiles.profile import Profile
from twocents.settings.model import Settings
from twocents.text.lines import LINE_END
from twocents.text.span import Span

_FENCE = 3


@dataclass(slots=True)
class Case:
    """One draft, with all that is known of it."""

    draft: Draft
    profile: Profile
    coverage: Coverage
    settings: Settings

    def is_being_typed(self, mention: Span) -> bool:
        """Whether it is in a sentence with more to it, which the text stops in the middle of."""
        text, (start, end) = self.draft.text, self.draft.sentences[-1]
        open_ended = not text[end:].strip(" ") and text[end - 1] not in ".!?\r\n"
        return open_ended and start <= mention.start and mention != (start, end)

    def anchor(self) -> Span:
        """The place of a finding that is about the whole draft."""
        return anchor(self.draft)


def anchor(draft: Draft) -> Span:
    """A place that blames no word: the front matter's opening mark, or the first line's end."""
    if draft.front_matter:
        start = draft.front_matter.start
        return Span(start, start + (1 if draft.text[start] == "{" else _FENCE))
    # Editors widen an empty range to the word that it touches, except at the end of a line.
    line_end = LINE_END.search(draft.text, draft.sentences[0].start if draft.sentences else 0)
    end = line_end.start() if line_end else len(draft.text)
    return Span(end, end)
