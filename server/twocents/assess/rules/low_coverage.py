"""`low-coverage`: a thin review."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case

NAME = "low-coverage"
# A draft that ignores or claims more topics than this has chosen what it is scored on.
MOST_IGNORED = 5


def check(case: Case) -> Iterator[Finding]:
    """A score below the minimum, or one that the draft's own front matter makes meaningless."""
    score, least = case.coverage.score, case.settings.minimum(case.profile.subject.product)
    allowed = {word.casefold() for word in case.settings.ignore_topics}
    ignored = [value for value in case.draft.ignore_topics if value.text.casefold() not in allowed]
    resting = {each.spans[0] for each in case.coverage.covered}
    claimed = [value for value in case.draft.covered if value.span in resting]
    waived = sorted(ignored + claimed, key=lambda value: value.span)
    most = 0 if NAME in case.settings.locked else MOST_IGNORED
    if score < least:
        message = f"Coverage is {score}%, below the minimum of {least}%."
        yield Finding(NAME, "warning", message, case.anchor())
    elif least and len(waived) > most:
        limit = f"at most {most} topics" if most else "no topics"
        verb = "ignore or list as covered" if claimed else "ignore"
        message = f"A draft may {verb} {limit} and still count as reaching {least}% coverage."
        yield Finding(NAME, "warning", message, waived[most].span)
