"""`no-tip`: a review with no practical advice. It needs the encoder, so it is not a quick rule."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import anchor
from twocents.drafts.draft import Draft
from twocents.settings.model import Settings

NAME = "no-tip"
_MESSAGE = "No practical tip yet. What do you know now that you wish you had known before?"


def check(draft: Draft, settings: Settings) -> Iterator[Finding]:
    """One finding, unless some sentence of the writer's own reads as advice."""
    from twocents.labels.refit import refit_in_force
    from twocents.mining.tips.own import holds_tip

    written = [draft.prose[start:end] for start, end in draft.sentences]
    if not holds_tip(written, refit_in_force(settings.labels)):
        yield Finding(NAME, "info", _MESSAGE, anchor(draft))
