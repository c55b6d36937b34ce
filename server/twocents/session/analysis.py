"""Makes a document's snapshot from what is at hand, and asks for what is not. It never waits."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from twocents.assess.assess import assess
from twocents.assess.assessment import Assessment
from twocents.assess.rules.registry import has_slow_rules
from twocents.drafts.draft import Draft, is_review, parse_draft
from twocents.errors import TwocentsError
from twocents.guides.topic import Topic
from twocents.profiles.profile import Profile
from twocents.profiles.subject import Subject
from twocents.session.document import Document, Snapshot
from twocents.session.jobs import MineTopics, RunSlowRules, Suggest
from twocents.session.scheduler import Ask
from twocents.session.workspaces import Opened, Workspaces
from twocents.settings.model import ASPECTS, Settings


class _Relayed(NamedTuple):
    """A strategy whose work is done in the worker."""

    suggest: Callable[[str, int], list[Topic]]


class Analysis:
    """One pass over one version of a document."""

    def __init__(self, document: Document, workspaces: Workspaces, ask: Ask) -> None:
        self._document = document
        self._workspaces = workspaces
        self._ask = ask
        self._provisional = False
        self._problem = document.settings_problem

    def snapshot(self) -> Snapshot | None:
        """None if the document is not a review."""
        document = self._document
        settings = document.settings
        if document.phrases is not None:
            settings = replace(settings, phrases=document.phrases)
        if not is_review(document.text, document.path, settings, document.treated_as_review):
            return None
        draft = parse_draft(document.text, document.path, settings)
        opened, subject, settings, profile = self._prepare(draft, settings)
        return Snapshot(
            uri=document.uri,
            version=document.version,
            draft=draft,
            settings=settings,
            opened=opened,
            assessment=self._assess(opened, draft, profile._replace(subject=subject), settings),
            profiled=profile.subject,
            provisional=self._provisional,
            problem=self._problem,
        )

    def _prepare(
        self, draft: Draft, settings: Settings
    ) -> tuple[Opened, Subject, Settings, Profile]:
        """Does without the library if that fails, and then without the user's guides."""
        try:
            opened, current = self._workspaces.get(settings, self._ask)
            self._provisional = not current
            return self._profile(opened, draft, settings)
        except (TwocentsError, OSError) as error:
            self._problem, self._provisional = str(error), False
        try:
            return self._profile(self._workspaces.guides_only(settings), draft, settings)
        except (TwocentsError, OSError):
            return self._profile(self._workspaces.guides_only(Settings()), draft, settings)

    def _profile(
        self, opened: Opened, draft: Draft, settings: Settings
    ) -> tuple[Opened, Subject, Settings, Profile]:
        subject, settings = opened.workspace.resolve(draft, settings)
        profiles = opened.workspace.profiles
        quick = _without_strategy(subject)
        if not profiles.is_mined(quick):
            job = MineTopics(opened.origin, "Finding topics", Subject(quick.guide, quick.products))
            if mined := self._ask(job):
                profiles.adopt(quick, mined)
            else:
                self._provisional = True
                quick = self._meanwhile(opened, quick)
        return opened, subject, settings, profiles.get(quick)

    def _meanwhile(self, opened: Opened, subject: Subject) -> Subject:
        """The product as it was before reviews were added to it, or else its guide alone."""
        if last := self._document.snapshot:
            earlier = subject._replace(products=last.profiled.products)
            same = {p.id for p in earlier.products} == {p.id for p in subject.products}
            if same and opened.workspace.profiles.is_mined(earlier):
                return earlier
        return subject._replace(products=())

    def _assess(
        self, opened: Opened, draft: Draft, profile: Profile, settings: Settings
    ) -> Assessment:
        document, subject = self._document, profile.subject
        last = document.snapshot
        if not last or last.assessment.subject != subject:
            document.suggested, document.slow_findings = None, ()

        def suggest(prose: str, count: int) -> list[Topic]:
            fresh = self._ask(Suggest(opened.origin, "Reading past reviews", subject, prose, count))
            document.suggested = document.suggested if fresh is None else fresh
            self._provisional |= document.suggested is None
            return document.suggested or []

        try:
            if subject.products and subject != _without_strategy(subject):
                found = assess(draft, profile._replace(strategy=_Relayed(suggest)), settings)
            else:
                found = assess(draft, profile, settings)
            if not has_slow_rules(settings):
                return found
            plain = _without_strategy(subject)
            job = RunSlowRules(
                opened.origin, "Looking for a tip", plain, settings, draft.text, draft.path
            )
            if (fresh := self._ask(job)) is not None:
                document.slow_findings = fresh
            return found._replace(findings=found.findings + document.slow_findings)
        except TwocentsError as error:
            self._problem = str(error)
            return assess(draft, profile, settings)


def _without_strategy(subject: Subject) -> Subject:
    if subject.strategy == ASPECTS and not subject.phrases:
        return subject
    return subject._replace(strategy=ASPECTS, phrases=False)
