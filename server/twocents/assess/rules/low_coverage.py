"""`low-coverage`: a thin review."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case

NAME = "low-coverage"
# A draft that ignores more topics than this has chosen what it is scored on.
MOST_IGNORED = 5


def check(case: Case) -> Iterator[Finding]:
    """A score below the minimum, or one that the draft's own `ignore-topics` makes meaningless."""
    score, least = case.coverage.score, case.settings.minimum(case.profile.subject.product)
    allowed = {word.casefold() for word in case.settings.ignore_topics}
    ignored = [value for value in case.draft.ignore_topics if value.text.casefold() not in allowed]
    most = 0 if NAME in case.settings.locked else MOST_IGNORED
    if score < least:
        message = f"Coverage is {score}%, below the minimum of {least}%."
        yield Finding(NAME, "warning", message, case.anchor())
    elif least and len(ignored) > most:
        limit = f"at most {most} topics" if most else "no topics"
        message = f"A draft may ignore {limit} and still count as reaching {least}% coverage."
        yield Finding(NAME, "warning", message, ignored[most].span)
