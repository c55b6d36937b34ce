"""Runs the rules."""

from collections.abc import Iterable, Iterator

from twocents.assess.assessment import Coverage, Finding
from twocents.assess.rules import (
    bad_comment,
    bad_front_matter,
    bare_mention,
    bare_verdict,
    copied_text,
    low_coverage,
    missing_topic,
    no_tip,
    not_english,
    personal_details,
    unknown_category,
    unknown_product,
)
from twocents.assess.rules.case import Case
from twocents.assess.rules.guessing import excused
from twocents.assess.rules.silencing import Silence
from twocents.drafts.draft import Draft
from twocents.profiles.profile import Profile
from twocents.settings.model import Settings
from twocents.settings.rules import RULES

_QUICK = (
    missing_topic,
    unknown_product,
    unknown_category,
    low_coverage,
    bare_mention,
    bare_verdict,
    copied_text,
    bad_front_matter,
    bad_comment,
    personal_details,
    not_english,
)


def findings(
    draft: Draft, profile: Profile, coverage: Coverage, settings: Settings
) -> tuple[Finding, ...]:
    """What every quick rule finds, at the severities in force, without what is silenced."""
    case = Case(draft, profile, coverage, settings)
    silence = Silence(draft, settings)
    found: list[Finding] = []
    for rule in _QUICK:
        if _is_on(rule.NAME, settings):
            found += _graded(rule.check(case), settings, silence)
    # What the settings require is beyond the reach of a comment.
    required = [
        finding
        for finding in missing_topic.required(case)
        if not silence.covers(finding)
        or (finding.topic and finding.topic.name in settings.must_cover)
    ]
    return tuple(excused(finding, case) for finding in (*required, *found))


def has_slow_rules(settings: Settings) -> bool:
    """Whether `slow_findings` has any work to do."""
    return _is_on(no_tip.NAME, settings)


def slow_findings(draft: Draft, settings: Settings) -> tuple[Finding, ...]:
    """What the rules that need the encoder find. Empty, and free, while they are off."""
    if not has_slow_rules(settings):
        return ()
    return tuple(_graded(no_tip.check(draft, settings), settings, Silence(draft, settings)))


def _is_on(rule: str, settings: Settings) -> bool:
    return dict(settings.severities).get(rule, RULES[rule].default) != "off"


def _graded(found: Iterable[Finding], settings: Settings, silence: Silence) -> Iterator[Finding]:
    for finding in found:
        if not silence.covers(finding):
            severity = dict(settings.severities).get(finding.rule)
            yield finding._replace(severity=severity) if severity else finding  # type: ignore[arg-type]
