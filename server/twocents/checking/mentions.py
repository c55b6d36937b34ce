"""The mentions of many drafts: from the cache if a draft is unchanged, or else found together.

An entry is a list of numbers and grades, under one digest of the whole draft. It holds no word, and
no digest of a sentence, which could be guessed.
"""

import json
from collections.abc import Sequence

from twocents.cache.keys import MENTIONS, cache_key
from twocents.cache.store import Cache
from twocents.coverage.mentions import Finder, Mention, placed, settle_together, stretches
from twocents.drafts.draft import Draft
from twocents.text.span import Span

_KIND = "mentions"
# Each edit leaves an entry behind, and those must not crowd out profiles and tips.
_MOST_ENTRIES = 20_000


def cached_mentions(drafts: Sequence[tuple[Draft, Finder]], cache: Cache) -> list[list[Mention]]:
    """What `find_mentions` gives. It loads no model if the cache holds every draft."""
    finders = {finder for _, finder in drafts}
    topics = {finder: cache_key(MENTIONS, finder.guide, finder.topics) for finder in finders}
    # The settings and the file's name also decide which of the text is prose.
    keys = [cache_key((), topics[finder], d.text, d.prose, d.sentences) for d, finder in drafts]
    found = {key: _loaded(value) for key, value in cache.get_many(_KIND, keys).items()}
    if new := {key: pair for key, pair in zip(keys, drafts, strict=True) if key not in found}:
        found |= zip(new, find_mentions(list(new.values())), strict=True)
        cache.put_many(_KIND, {key: _stored(found[key]) for key in new})
        cache.trim(_KIND, _MOST_ENTRIES)
    return [found[key] for key in keys]


def find_mentions(drafts: Sequence[tuple[Draft, Finder]]) -> list[list[Mention]]:
    """Each draft's mentions of its finder's topics."""
    # Once glibc has freed a block this large, it keeps the encoder's memory between batches. A
    # sixth of the time otherwise goes on page faults.
    bytes(16 * 2**20)
    parts = [(finder, stretches(draft.prose, draft.sentences)) for draft, finder in drafts]
    readings = settle_together((finder, text) for finder, each in parts for _, text in each)
    return [placed(each, readings.get(finder, {})) for finder, each in parts]


def _stored(mentions: list[Mention]) -> bytes:
    rows = [(topic, *span, said) for topic, span, said in mentions]
    return json.dumps(rows, separators=(",", ":")).encode()


def _loaded(value: bytes) -> list[Mention]:
    return [Mention(topic, Span(start, end), said) for topic, start, end, said in json.loads(value)]
