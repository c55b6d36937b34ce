"""The front matter's `covered`: a writer's word that a topic is covered."""

from twocents.drafts.draft import Draft
from twocents.profiles.profile import Profile
from twocents.settings.model import Settings
from twocents.text.span import Span


def claims(draft: Draft, profile: Profile, settings: Settings) -> dict[int, list[Span]]:
    """Where each claimed topic is listed, by its index, but for those that the settings require."""
    required = {profile.required.get(word) for word in settings.must_cover}
    listed = ((profile.claimed.get(value.text), value.span) for value in draft.covered)
    return {index: [span] for index, span in listed if index is not None and index not in required}
