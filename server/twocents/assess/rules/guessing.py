"""A guess of the category never fails a check."""

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case
from twocents.settings.model import ENOUGH_REVIEWS

# What these rules find depends on the guide's topics.
_BY_GUIDE = ("low-coverage", "missing-topic", "bare-mention", "bare-verdict")
# A draft with fewer words than this is thin whatever it is about.
_FEWEST_WORDS = 10


def excused(finding: Finding, case: Case) -> Finding:
    """The finding, as a mere note if it would fail a check and might not under the right guide."""
    if finding.severity not in ("error", "warning") or not _rests_on_a_guess(finding, case):
        return finding
    message = f"{finding.message} This is only a note until the category is stated."
    return finding._replace(severity="info", message=message)


def _rests_on_a_guess(finding: Finding, case: Case) -> bool:
    subject = case.profile.subject
    if not subject.inferred or finding.rule not in _BY_GUIDE:
        return False
    if finding.topic and finding.topic.name in subject.must_cover:
        return finding.topic.name in subject.guessed_must_cover
    if subject.product and subject.product.reviews >= ENOUGH_REVIEWS:
        return False
    return len(case.draft.prose.split(maxsplit=_FEWEST_WORDS)) >= _FEWEST_WORDS
