"""The slow work that is done in another process. Equal jobs have equal results."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from twocents.assess.assessment import Finding
from twocents.assess.rules.registry import slow_findings
from twocents.drafts.draft import parse_draft
from twocents.guides.topic import Topic
from twocents.mining.tips.tip import Tip
from twocents.profiles.claims import ByTopic
from twocents.profiles.profile import Subject
from twocents.profiles.store import Mined
from twocents.progress import Progress
from twocents.review import Product
from twocents.settings.model import Settings
from twocents.workspace import Origin, Workspace

T = TypeVar("T")


@dataclass(frozen=True)
class Job(Generic[T]):
    """`title` is shown as progress."""

    # Whether it needs the encoder.
    encoder: ClassVar[bool] = False
    # A job that every keystroke asks for anew keeps its process, and what that has loaded.
    per_edit: ClassVar[bool] = False

    origin: Origin
    title: str = field(compare=False)
    # Whether it makes way for other jobs, as a category's tips do for a product's.
    yields: bool = field(default=False, compare=False, kw_only=True)

    def run(self, workspace: Workspace, progress: Progress) -> T:
        """Does the work, in the worker."""
        raise NotImplementedError


@dataclass(frozen=True)
class ImportCorpus(Job[bool]):
    """Brings the cache of the settings' `corpus` up to date, which opening the workspace does."""

    def run(self, workspace: Workspace, progress: Progress) -> bool:
        return True


@dataclass(frozen=True)
class MineTopics(Job[Mined]):
    """The costly part of a profile."""

    subject: Subject

    def run(self, workspace: Workspace, progress: Progress) -> Mined:
        return workspace.profiles.mine(self.subject)


@dataclass(frozen=True)
class MineTips(Job[tuple[Tip, ...]]):
    """The tips of some products."""

    encoder = True

    products: tuple[Product, ...]
    # New labels make it another job.
    labelling: Hashable = None
    borrowed: bool = False

    def run(self, workspace: Workspace, progress: Progress) -> tuple[Tip, ...]:
        return workspace.tips.get(self.products, progress, borrowed=self.borrowed)


@dataclass(frozen=True)
class MineClaims(Job[ByTopic]):
    """What a product's reviewers claim."""

    encoder = True

    subject: Subject

    def run(self, workspace: Workspace, progress: Progress) -> ByTopic:
        return workspace.claims.get(self.subject, progress)


@dataclass(frozen=True)
class Suggest(Job[list[Topic]]):
    """What one of the paper's strategies suggests for a draft."""

    per_edit = True

    subject: Subject
    prose: str
    count: int

    def run(self, workspace: Workspace, progress: Progress) -> list[Topic]:
        strategy = workspace.profiles.get(self.subject).strategy
        return strategy.suggest(self.prose, self.count) if strategy else []


@dataclass(frozen=True)
class RunSlowRules(Job[tuple[Finding, ...]]):
    """The findings of the rules that need the encoder."""

    encoder = True
    per_edit = True

    settings: Settings
    text: str
    path: Path | None

    def run(self, workspace: Workspace, progress: Progress) -> tuple[Finding, ...]:
        draft = parse_draft(self.text, self.path, self.settings)
        return slow_findings(draft, self.settings)


@dataclass(frozen=True)
class StartDraft(Job[str]):
    """The text of a new draft, which needs its product's topics."""

    settings: Settings

    def run(self, workspace: Workspace, progress: Progress) -> str:
        return workspace.new_draft(self.settings)
