"""The pure function behind every keystroke and every check."""

from collections.abc import Sequence
from dataclasses import replace

from twocents.assess.assessment import Assessment, Coverage, Touched
from twocents.assess.claims import claims
from twocents.assess.rules.registry import findings
from twocents.coverage.mentions import Mention
from twocents.coverage.ranking import LEADING, open_topics, score
from twocents.drafts.draft import Draft
from twocents.profiles.profile import Profile
from twocents.settings.model import Settings
from twocents.text.span import Span

# The paper's strategies could go on through every noun, so they are asked for this many.
PAPER_SUGGESTIONS = 2 * LEADING


def assess(
    draft: Draft, profile: Profile, mentions: Sequence[Mention], settings: Settings
) -> Assessment:
    """What a draft covers, what it might cover next, and what the quick rules find."""
    coverage = _coverage(draft, profile, mentions, settings)
    return Assessment(
        profile.subject, coverage, findings(draft, profile, coverage, settings), settings
    )


def _coverage(
    draft: Draft, profile: Profile, mentions: Sequence[Mention], settings: Settings
) -> Coverage:
    covering: dict[int, list[Span]] = {}
    bare: dict[int, list[Span]] = {}
    for topic, span, said in mentions:
        (bare if said == "nothing" else covering).setdefault(topic, []).append(span)
    graded = covering.keys() - {mention.topic for mention in mentions if mention.said == "detail"}
    covering = claims(draft, profile, settings) | covering

    topics = profile.topics
    asked = [(i, replace(topics[i], name=word)) for word, i in profile.required.items()]
    named = asked + [pair for pair in enumerate(topics) if pair[0] not in profile.required.values()]
    named.sort(key=lambda pair: pair[0])
    by_index = dict(reversed(named))
    if profile.strategy:
        suggestions = profile.strategy.suggest(draft.prose, PAPER_SUGGESTIONS)
    else:
        suggestions = [by_index[i] for i in open_topics(topics[: profile.suggestible], covering)]
    leading = topics[: min(LEADING, profile.suggestible)]
    return Coverage(
        score=score(topics[: profile.suggestible], covering),
        leading=tuple(by_index[i] for i in range(len(leading))),
        covered=tuple(Touched(t, tuple(covering[i])) for i, t in named if i in covering),
        bare=tuple(Touched(t, tuple(bare[i])) for i, t in named if i in bare and i not in covering),
        verdicts=tuple(Touched(t, tuple(covering[i])) for i, t in named if i in graded),
        suggestions=tuple(suggestions),
        missing=tuple(topic for i, topic in asked if i not in covering),
    )
