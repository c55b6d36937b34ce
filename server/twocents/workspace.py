"""The one pipeline from a draft to its assessment, and the one pool of workspaces."""

import os
import threading
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from twocents.assess.assess import assess
from twocents.assess.assessment import Assessment, Finding
from twocents.assess.rules.registry import slow_findings
from twocents.cache.store import Cache
from twocents.coverage.mentions import Mention
from twocents.drafts.draft import Draft, parse_draft
from twocents.drafts.template import draft_template
from twocents.errors import TwocentsError
from twocents.guides.asked import asked_topic
from twocents.guides.catalog import Catalog
from twocents.guides.category import REVIEWS, Odds, recognizer
from twocents.guides.topic import Topic
from twocents.library.corpus import corpus_stamp, open_library
from twocents.library.matching import Match, find_products, match_product, variants
from twocents.library.store import Library
from twocents.paths import PACKAGE
from twocents.profiles.claims import Claims
from twocents.profiles.profile import Profile, Subject
from twocents.profiles.resolve import resolve
from twocents.profiles.store import Profiles
from twocents.review import Product
from twocents.settings.model import ASPECTS, Settings
from twocents.sources.transport.locations import stamp

if TYPE_CHECKING:
    from twocents.mining.tips.tip import Tip
    from twocents.profiles.tips import Tips

# A category's tips come from this many of its most reviewed products.
_PEERS = 12
# A new draft has a question on this many topics, beside those that it must cover.
_PROMPTS = 6
# An error names this many guides that may have been meant.
_NEAR = 8
_CACHE_SIZE = 256
# A library that does not exist reads as empty.
_NO_LIBRARY = PACKAGE / "no-library"


class SlowSteps:
    """The steps of the pipeline that can take seconds. A session puts stand-ins in their place."""

    def profile(self, workspace: "Workspace", draft: Draft, subject: Subject) -> Profile:
        """The subject's profile, mined now if the cache lacks it."""
        return workspace.profiles.get(subject)

    def mentions(self, draft: Draft, profile: Profile) -> list[Mention]:
        """Where the draft touches the profile's topics, once the encoder has read it."""
        return profile.finder.mentions(draft.prose, draft.sentences)

    def findings(
        self, workspace: "Workspace", draft: Draft, settings: Settings
    ) -> tuple[Finding, ...]:
        """What the rules that need the encoder find."""
        return slow_findings(draft, settings)


_AT_ONCE = SlowSteps()


class Workspace:
    """One library and one set of guides, for all settings with the same `corpus` and `guides`.

    Opening it brings the cache of a `corpus` up to date, which can be slow. It follows the user's
    library by itself; `Workspaces` makes a new one when the corpus files or the guides change.
    """

    def __init__(self, settings: Settings, *, guides_only: bool = False) -> None:
        self.library = Library(_NO_LIBRARY) if guides_only else open_library(settings.corpus)
        self.catalog = Catalog(settings.guides)
        self._labels = settings.labels
        self.cache = Cache()
        self.profiles = Profiles(self.library, self.catalog, self.cache)
        self.claims = Claims(self.library, self.profiles, self.cache)
        self._matches = lru_cache(_CACHE_SIZE)(self._match)
        self._odds_of = lru_cache(_CACHE_SIZE)(self._odds)
        self._peers_of = lru_cache(_CACHE_SIZE)(self._peers)

    def assess(self, draft: Draft, settings: Settings, slow: SlowSteps = _AT_ONCE) -> Assessment:
        """The whole pipeline: resolves a draft, gets its profile, and runs every rule."""
        return self.assess_resolved(draft, *self.resolve(draft, settings), slow)

    def resolve(self, draft: Draft, settings: Settings) -> tuple[Subject, Settings]:
        """The draft's subject, and the settings with the overrides for its category. Quick."""
        return resolve(draft, settings, self.catalog, self.match, self._odds_of)

    def assess_resolved(
        self, draft: Draft, subject: Subject, settings: Settings, slow: SlowSteps = _AT_ONCE
    ) -> Assessment:
        """The pipeline after `resolve`, for a caller that mines many subjects in between."""
        profile = slow.profile(self, draft, subject)
        found = assess(draft, profile, slow.mentions(draft, profile), settings)
        return found._replace(findings=found.findings + slow.findings(self, draft, settings))

    def subject(self, settings: Settings, *, strict: bool = True) -> Subject:
        """The subject of `settings.product` and `settings.category`, with no draft.

        A product that the library lacks still has a subject. If `strict`, a name that is ambiguous
        or looks mistyped is an error, and so is a category that nothing is known of.
        """
        subject, _ = self.resolve(parse_draft("", None, settings), settings)
        if strict and subject.candidates:
            cause = "matches several products" if subject.problem == "ambiguous" else "is not known"
            listed = "".join(
                f"\n  {p.id}  {p.name} ({p.reviews} reviews)" for p in subject.candidates
            )
            raise TwocentsError(f"the product '{subject.name}' {cause}. Did you mean:{listed}")
        if strict and subject.unknown_category and not (subject.category_from or subject.products):
            near = self.guides(subject.unknown_category)[:_NEAR]
            advice = f"Try: {', '.join(near)}" if near else "See: twocents guide list"
            raise TwocentsError(f"no guide for the category '{subject.unknown_category}'. {advice}")
        return subject

    def leading_topics(self, subject: Subject, count: int) -> list[Topic]:
        """What would be suggested for an empty draft."""
        if not subject.products and (subject.strategy != ASPECTS or subject.phrases):
            # The paper's strategies have no guide to lean on, so they use the category's reviews.
            subject = subject._replace(products=self.peers(subject))
            if not subject.products:
                raise TwocentsError(
                    "--strategy and --phrases need past reviews. Add some: twocents corpus add FILE"
                )
        profile = self.profiles.get(subject)
        if profile.strategy:
            return profile.strategy.suggest("", count)
        return list(profile.topics[: min(count, profile.suggestible)])

    def topics_and_claims(self, subject: Subject, count: int) -> list[Topic]:
        """The leading topics, each with its claims. The paper's strategies have none."""
        topics = self.leading_topics(subject, count)
        claims = self.claims.get(subject) if subject.strategy == ASPECTS else {}
        return [replace(topic, claims=claims.get(topic.name, ())) for topic in topics]

    def new_draft(self, settings: Settings) -> str:
        """The text to start a review of `settings.product` with. Any name will do."""
        subject = self.subject(settings, strict=False)
        if not subject.products:
            subject = subject._replace(strategy=ASPECTS, phrases=False)
        # A guess is not written down, where it would pass for the writer's word.
        stated = settings.category and subject.category_from == "stated"
        profile = self.profiles.get(subject)
        required = [profile.topics[index] for index in profile.required.values()]
        topics = list(dict.fromkeys(required + self.leading_topics(subject, _PROMPTS)))
        return draft_template(subject.name, subject.guide if stated else None, topics)

    @cached_property
    def tips(self) -> "Tips":
        """Where tips come from."""
        from twocents.labels.verdicts import Verdicts
        from twocents.profiles.tips import Tips

        return Tips(self.library, self.catalog, self.cache, Verdicts(self._labels))

    def tips_about(self, word: str, tips: "Sequence[Tip]", subject: Subject) -> "list[Tip]":
        """The tips on the topic that a word means, in the same order."""
        from twocents.profiles.tips import tips_on

        known = self.profiles.get(subject).topics
        topic = asked_topic(word, known, self.catalog, every_guide=True)
        return tips_on(topic, subject.guide, tips)

    def match(self, name: str) -> Match:
        """The products that an id or a loose name means."""
        return self._matches(name, self.library.version())

    def products(self, query: str, limit: int) -> list[Product]:
        """The products like a name or, with no name, the most reviewed."""
        library = self.library
        return find_products(query, library, limit) if query else library.products(None, limit)

    def guides(self, query: str) -> list[str]:
        """The guides that some words may mean, best first or, with no words, all of them."""
        from twocents.guides.search import search_guides

        return search_guides(query, self.catalog)

    def peers(self, subject: Subject) -> tuple[Product, ...]:
        """The products whose tips stand for the subject's category."""
        return self._peers_of(subject.guide, self.library.version())

    def close(self) -> None:
        """Lets go of the library."""
        self.library.close()

    def _match(self, name: str, version: Hashable) -> Match:
        return match_product(name, self.library)

    def _odds(self, product: Product) -> Odds:
        reviews = self.library.reviews([product.id], REVIEWS)
        return recognizer(self.catalog).of_reviews(review.text for review in reviews)

    def _peers(self, guide: str, version: Hashable) -> tuple[Product, ...]:
        for category in (guide, *self.catalog.guide(guide).parents):
            if found := self.library.products(category, 4 * _PEERS):
                return tuple(group[0] for group in variants(found, self.library, _PEERS))
        return ()


class Origin(NamedTuple):
    """What any process opens a workspace from: settings, and the state of their files."""

    settings: Settings
    stamp: Hashable
    guides_only: bool = False

    @classmethod
    def of(cls, settings: Settings) -> "Origin":
        """Looks at the files. What is wrong with them is raised later, by opening the workspace."""
        settings = shared_part(settings)
        try:
            guides = Catalog(settings.guides).digest() if settings.guides else None
            labels = settings.labels and stamp(str(settings.labels))
            return cls(settings, (corpus_stamp(settings.corpus), guides, labels))
        except (TwocentsError, OSError) as error:
            return cls(settings, str(error))

    def without_reviews(self) -> "Origin":
        """Stands in for a library that is not ready, or cannot be read."""
        return Origin(replace(self.settings, corpus=()), self.stamp, guides_only=True)


@lru_cache(64)
def shared_part(settings: Settings) -> Settings:
    """Only the settings that a workspace depends on."""
    return Settings(corpus=settings.corpus, guides=settings.guides, labels=settings.labels)


class Workspaces:
    """Keeps workspaces open for reuse, for the `most` corpora and guides that were used last."""

    def __init__(self, most: int = 32) -> None:
        self._most = most
        self._idle: dict[Hashable, tuple[Origin, list[Workspace]]] = {}
        self._lock = threading.Lock()

    @contextmanager
    def borrow(self, origin: Origin) -> Iterator[Workspace]:
        """A workspace that no other thread is using. It replaces those of older files."""
        key = _key(origin)
        with self._lock:
            held, idle = self._idle.get(key, (origin, []))
            workspace = idle.pop() if held == origin and idle else None
        if workspace is None or _lost_its_corpus(origin, workspace):
            workspace = Workspace(origin.settings, guides_only=origin.guides_only)
        try:
            yield workspace
        finally:
            with self._lock:
                held, idle = self._idle.pop(key, (origin, []))
                self._idle[key] = origin, [*idle, workspace] if held == origin else [workspace]
                if len(self._idle) > self._most:
                    del self._idle[next(iter(self._idle))]

    def get(self, origin: Origin) -> Workspace:
        """The workspace, for a pool that only one thread uses."""
        with self.borrow(origin) as workspace:
            return workspace

    def held(self, origin: Origin) -> Origin | None:
        """The origin of the workspace that is open for the same settings, perhaps an older one."""
        held, idle = self._idle.get(_key(origin), (origin, []))
        return held if idle and not _lost_its_corpus(held, idle[-1]) else None


def _key(origin: Origin) -> Hashable:
    # A forked child must not use its parent's connections.
    return os.getpid(), os.environ.get("TWOCENTS_HOME"), origin.settings, origin.guides_only


def _lost_its_corpus(origin: Origin, workspace: Workspace) -> bool:
    """Whether the cache of the `corpus` was deleted, which would read as having no reviews."""
    return bool(origin.settings.corpus) and not workspace.library.path.exists()
