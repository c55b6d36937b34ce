"""Assesses many drafts together, and skips what is known of those that are unchanged.

The cache keeps a draft's mentions as numbers and grades, and the names of the costly rules that
found nothing in it. Both are under digests of the whole draft. They hold no word, and no digest of
a sentence, which could be guessed.
"""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache

from twocents.assess.assessment import Assessment
from twocents.assess.rules import copied_text, not_english, personal_details
from twocents.cache.keys import MENTIONS, QUIET_RULES, cache_key
from twocents.cache.store import Cache
from twocents.checking.collect import Document
from twocents.coverage.mentions import Mention, placed, settle_together, stretches
from twocents.drafts.draft import Draft
from twocents.profiles.profile import Profile, Subject
from twocents.settings.model import Settings
from twocents.text.span import Span
from twocents.workspace import SlowSteps, Workspace

Profiled = tuple[Document, Profile]

_MENTIONS, _QUIET = "mentions", "quiet rules"
# These read all of a draft's text, and seldom find anything.
_COSTLY = frozenset({copied_text.NAME, personal_details.NAME, not_english.NAME})
# Each edit leaves an entry behind, and those must not crowd out profiles and tips.
_MOST_ENTRIES = 20_000


def assess_anew(
    batch: Sequence[Profiled], workspace: Workspace, *, every_span: bool
) -> list[Assessment]:
    """Each draft's assessment. Without `every_span`, a covered topic has only some of its spans."""
    found = _find_mentions(batch, every_span)
    return [_assessed(*pair, workspace) for pair in zip(batch, found, strict=True)]


def assess_remembering(
    batch: Sequence[Profiled], workspace: Workspace, *, every_span: bool
) -> list[Assessment]:
    """What `assess_anew` gives. It loads no model if the cache holds every draft."""
    keys = _keys(batch, every_span)
    found = _cached_mentions(dict(zip(keys, batch, strict=True)), workspace.cache, every_span)
    rule_keys = [_rule_key(*pair) for pair in zip(keys, batch, strict=True)]
    held = workspace.cache.get_many(_QUIET, rule_keys)
    assessments, new = [], {}
    for each, key, rule_key in zip(batch, keys, rule_keys, strict=True):
        assessments.append(_assessed(each, found[key], workspace, held.get(rule_key, b"")))
        if rule_key not in held:
            new[rule_key] = _quiet_rules(assessments[-1], each[1])
    _keep(workspace.cache, _QUIET, new)
    return assessments


class _Done(SlowSteps):
    """The steps that were taken for many drafts at once."""

    def __init__(self, profile: Profile, mentions: list[Mention]) -> None:
        self._profile, self._mentions = profile, mentions

    def profile(self, workspace: Workspace, draft: Draft, subject: Subject) -> Profile:
        return self._profile

    def mentions(self, draft: Draft, profile: Profile) -> list[Mention]:
        return self._mentions


def _assessed(
    profiled: Profiled, mentions: list[Mention], workspace: Workspace, quiet: bytes = b""
) -> Assessment:
    (_, draft, settings), profile = profiled
    done = _Done(profile, mentions)
    found = workspace.assess_resolved(draft, profile.subject, _without(quiet, settings), done)
    return found._replace(settings=settings)


@lru_cache(64)
def _without(rules: bytes, settings: Settings) -> Settings:
    off = tuple((rule, "off") for rule in rules.decode().split())
    return settings.changed((("severities", off),))


def _quiet_rules(assessment: Assessment, profile: Profile) -> bytes:
    quiet = _COSTLY - {finding.rule for finding in assessment.findings}
    if profile.fingerprints.data and profile.fingerprints.posts():
        # Whether a draft is one of these posts depends on which files exist.
        quiet -= {copied_text.NAME}
    return " ".join(sorted(quiet)).encode()


def _keys(batch: Sequence[Profiled], every_span: bool) -> list[str]:
    finders = {profile.finder for _, profile in batch}
    topics = {each: cache_key(MENTIONS, every_span, each.guide, each.topics) for each in finders}
    # The settings and the file's name also decide which of the text is prose.
    return [
        cache_key((), topics[profile.finder], draft.text, draft.prose, draft.sentences)
        for (_, draft, _), profile in batch
    ]


def _rule_key(key: str, profiled: Profiled) -> str:
    (_, _, settings), profile = profiled
    read = settings.severities, settings.locked, profile.subject.products
    return cache_key(QUIET_RULES, key, read)


def _cached_mentions(
    by_key: Mapping[str, Profiled], cache: Cache, every_span: bool
) -> dict[str, list[Mention]]:
    found = {key: _loaded(value) for key, value in cache.get_many(_MENTIONS, by_key).items()}
    if new := [key for key in by_key if key not in found]:
        found |= zip(new, _find_mentions([by_key[key] for key in new], every_span), strict=True)
        _keep(cache, _MENTIONS, {key: _stored(found[key]) for key in new})
    return found


def _find_mentions(batch: Sequence[Profiled], every_span: bool) -> list[list[Mention]]:
    # Once glibc has freed a block this large, it keeps the encoder's memory between batches. A
    # sixth of the time otherwise goes on page faults.
    bytes(16 * 2**20)
    parts = [(p.finder, stretches(draft.prose, draft.sentences)) for (_, draft, _), p in batch]
    asked = [(finder, [text for _, text in each]) for finder, each in parts]
    readings = settle_together(asked, every_span=every_span)
    return [placed(each, own) for (_, each), own in zip(parts, readings, strict=True)]


def _keep(cache: Cache, kind: str, values: Mapping[str, bytes]) -> None:
    if values:
        cache.put_many(kind, values)
        cache.trim(kind, _MOST_ENTRIES)


def _stored(mentions: list[Mention]) -> bytes:
    rows = [(topic, *span, said) for topic, span, said in mentions]
    return json.dumps(rows, separators=(",", ":")).encode()


def _loaded(value: bytes) -> list[Mention]:
    return [Mention(topic, Span(start, end), said) for topic, start, end, said in json.loads(value)]
