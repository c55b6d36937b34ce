"""Assesses many drafts, with the profiles that the cache lacks mined once, on every core."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice, repeat

from twocents.checking.batch import Profiled, assess_anew, assess_remembering
from twocents.checking.collect import Document
from twocents.checking.result import Report
from twocents.profiles.profile import Subject
from twocents.profiles.store import SAMPLE
from twocents.progress import Progress
from twocents.settings.model import Settings
from twocents.workspace import Origin, Workspace, Workspaces, shared_part

# A process takes about as long to start as this many reviews take to mine.
_REVIEWS_A_WORKER = 1_500
# The profiles of these drafts are in memory together.
_DRAFTS_AT_ONCE = 500


def check_documents(
    documents: Iterable[Document],
    warn: Callable[[str], None],
    progress: Progress | None = None,
    *,
    remember: bool = False,
    every_span: bool = True,
) -> list[Report]:
    """A report for each document, by name. `warn` hears of the corpus's rows that were skipped.

    With `remember`, the cache keeps what was costly to find, while a draft stays unchanged.
    Without `every_span` it is quicker, and a covered topic has only some of its spans.
    """
    groups: dict[Settings, list[Document]] = {}
    for document in documents:
        groups.setdefault(shared_part(document.settings), []).append(document)
    reports: list[Report] = []
    assess = assess_remembering if remember else assess_anew
    workspaces = Workspaces(1)
    for settings, group in groups.items():
        workspace = workspaces.get(origin := Origin.of(settings))
        for problem in workspace.library.problems():
            warn(problem)
        by_subject: dict[Subject, list[Document]] = {}
        for document in group:
            subject, resolved = workspace.resolve(document.draft, document.settings)
            by_subject.setdefault(subject, []).append(document._replace(settings=resolved))
        cold = _mine_in_workers(by_subject, workspace, origin, progress)
        profiled = _profiled(by_subject, workspace, progress if cold else None)
        while some := list(islice(profiled, _DRAFTS_AT_ONCE)):
            assessments = assess(some, workspace, every_span=every_span)
            for ((name, draft, _), _), assessment in zip(some, assessments, strict=True):
                reports.append(Report.of(name, draft, assessment))
        workspace.close()
    return sorted(reports, key=lambda each: each.path)


def _profiled(
    by_subject: Mapping[Subject, list[Document]], workspace: Workspace, progress: Progress | None
) -> Iterator[Profiled]:
    for done, (subject, alike) in enumerate(by_subject.items()):
        if progress:
            progress(done, len(by_subject))
        yield from zip(alike, repeat(workspace.profiles.get(subject)))


def _mine_in_workers(
    subjects: Iterable[Subject], workspace: Workspace, origin: Origin, progress: Progress | None
) -> bool:
    """Fills the cache, where workers would save time. True if anything is left to mine here."""
    plain = dict.fromkeys(Subject(subject.guide, subject.products) for subject in subjects)
    # The largest go first, so that no core is left with a long one at the end.
    cold = sorted((s for s in plain if not workspace.profiles.is_mined(s)), key=_size, reverse=True)
    workers = min(cores(), len(cold), sum(map(_size, cold)) // _REVIEWS_A_WORKER)
    if workers < 2:
        return bool(cold)
    import asyncio

    from twocents.session.jobs import MineTopics
    from twocents.session.pool import run_all

    jobs = [MineTopics(origin, "Finding topics", subject) for subject in cold]
    return asyncio.run(run_all(jobs, workers, progress)) < len(jobs)


def _size(subject: Subject) -> int:
    return min(SAMPLE, subject.products[0].reviews)


def cores() -> int:
    """How many this process may use."""
    if affinity := getattr(os, "sched_getaffinity", None):
        return len(affinity(0))
    return os.cpu_count() or 1
