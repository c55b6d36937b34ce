"""Runs the pipeline on what is at hand, and asks for what is not. It never waits."""

from dataclasses import replace
from typing import NamedTuple

from twocents.assess.assess import PAPER_SUGGESTIONS
from twocents.assess.assessment import Finding
from twocents.assess.rules.registry import has_slow_rules
from twocents.coverage.mentions import Mention
from twocents.drafts.draft import Draft, is_review, parse_draft
from twocents.errors import TwocentsError
from twocents.guides.topic import Topic
from twocents.profiles.profile import Profile, Subject
from twocents.session.document import Document, Snapshot
from twocents.session.jobs import MineTopics, RunSlowRules, Suggest
from twocents.session.origins import Origins
from twocents.session.scheduler import Ask
from twocents.session.unstarted import excused
from twocents.settings.model import ASPECTS, Settings
from twocents.workspace import Origin, SlowSteps, Workspace, Workspaces


class _Relayed(NamedTuple):
    """A strategy whose work was done in the worker."""

    topics: list[Topic]

    def suggest(self, prose: str, count: int) -> list[Topic]:
        return self.topics[:count]


class Analysis(SlowSteps):
    """One pass over one version of a document."""

    _origin: Origin
    _profiled: Subject

    def __init__(
        self, document: Document, workspaces: Workspaces, origins: Origins, ask: Ask
    ) -> None:
        self._document = document
        self._workspaces = workspaces
        self._origins = origins
        self._ask = ask
        self._provisional = False
        self._problem = document.settings_problem

    def snapshot(self) -> Snapshot | None:
        """None if it is no review. Does without the library if that fails, then without guides."""
        document, origins = self._document, self._origins
        settings = document.settings
        if document.plain:
            settings = replace(settings, plain=True)
        if document.phrases is not None:
            settings = replace(settings, phrases=document.phrases)
        if not is_review(document.text, document.path, settings, document.treated_as_review):
            return None
        draft = parse_draft(document.text, document.path, settings)
        if document.choices:
            draft = document.choices.applied(draft)
        latest = origins.latest(settings)
        try:
            origin = origins.ready(settings, self._ask)
            self._provisional = origin != latest
            return self._snapshot(origin, draft, settings)
        except (TwocentsError, OSError) as error:
            self._problem, self._provisional = str(error), False
        try:
            return self._snapshot(latest.without_reviews(), draft, settings)
        except (TwocentsError, OSError):
            return self._snapshot(Origin.of(Settings()).without_reviews(), draft, settings)

    def profile(self, workspace: Workspace, draft: Draft, subject: Subject) -> Profile:
        """The best profile that needs no mining here."""
        document, profiles = self._document, workspace.profiles
        if not document.snapshot or document.snapshot.assessment.subject != subject:
            document.suggested, document.slow_findings = None, ()
        quick = plain = subject._replace(strategy=ASPECTS, phrases=False)
        if not profiles.is_mined(plain):
            job = MineTopics(self._origin, "Finding topics", Subject(plain.guide, plain.products))
            if mined := self._ask(job):
                profiles.adopt(plain, mined)
            else:
                self._provisional = True
                quick = self._meanwhile(workspace, plain)
        self._profiled = quick
        profile = profiles.get(quick)._replace(subject=subject)
        if not subject.products or subject == plain:
            return profile
        title = "Reading past reviews"
        try:
            fresh = self._ask(Suggest(self._origin, title, subject, draft.prose, PAPER_SUGGESTIONS))
        except TwocentsError as error:
            self._problem = str(error)
            return profile
        document.suggested = document.suggested if fresh is None else fresh
        self._provisional |= document.suggested is None
        return profile._replace(strategy=_Relayed(document.suggested or []))

    def mentions(self, draft: Draft, profile: Profile) -> list[Mention]:
        """The settled ones, and a guess for each sentence that the encoder has yet to read."""
        coverage = self._document.coverage
        found = coverage.mentions(draft, profile.finder)
        self._provisional |= coverage.is_behind
        return found

    def findings(
        self, workspace: Workspace, draft: Draft, settings: Settings
    ) -> tuple[Finding, ...]:
        """The worker's last findings, until those for the present text arrive."""
        if not has_slow_rules(settings):
            return ()
        job = RunSlowRules(self._origin, "Looking for a tip", settings, draft.text, draft.path)
        try:
            if (fresh := self._ask(job)) is not None:
                self._document.slow_findings = fresh
        except TwocentsError as error:
            self._problem = str(error)
            return ()
        return self._document.slow_findings

    def _snapshot(self, origin: Origin, draft: Draft, settings: Settings) -> Snapshot:
        self._origin, workspace = origin, self._workspaces.get(origin)
        assessment = excused(workspace.assess(draft, settings, self), draft)
        return Snapshot(
            uri=self._document.uri,
            version=self._document.version,
            draft=draft,
            origin=origin,
            workspace=workspace,
            assessment=assessment,
            profiled=self._profiled,
            provisional=self._provisional,
            problem=self._problem,
        )

    def _meanwhile(self, workspace: Workspace, subject: Subject) -> Subject:
        """The product as it was before reviews were added to it, or else its guide alone."""
        if last := self._document.snapshot:
            earlier = subject._replace(products=last.profiled.products)
            same = {p.id for p in earlier.products} == {p.id for p in subject.products}
            if same and workspace.profiles.is_mined(earlier):
                return earlier
        return subject._replace(products=())
