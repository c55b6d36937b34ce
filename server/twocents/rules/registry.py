"""Runs the rules."""

from twocents.assessment import Coverage, Finding
from twocents.draft import Draft
from twocents.profile import Profile
from twocents.settings.model import Settings


def findings(
    draft: Draft, profile: Profile, coverage: Coverage, settings: Settings
) -> tuple[Finding, ...]:
    """What every quick rule finds, at the severities in force, without what is silenced."""
    return ()


def slow_findings(draft: Draft, profile: Profile, settings: Settings) -> tuple[Finding, ...]:
    """What the rules that need the encoder find. Empty, and free, while they are off."""
    return ()
