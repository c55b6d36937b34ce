"""Mines the profiles that the cache lacks, on every core."""

import os
from collections.abc import Iterator
from functools import cache

from twocents.profiles.store import SAMPLE, Mined
from twocents.profiles.subject import Subject
from twocents.progress import Progress
from twocents.settings.model import Settings
from twocents.workspace import Workspace

# A process takes about as long to start as this many reviews take to mine.
_REVIEWS_A_WORKER = 1_500
# Windows cannot wait for more.
_MOST_WORKERS = 61


def mined(
    subjects: list[Subject],
    workspace: Workspace,
    settings: Settings,
    progress: Progress | None,
) -> Iterator[Subject]:
    """Each subject, in no set order, as soon as its profile is cheap to get."""
    cold: dict[object, list[Subject]] = {}
    for subject in subjects:
        if workspace.profiles.is_mined(subject):
            yield subject
        else:
            cold.setdefault((subject.products, subject.guide), []).append(subject)
    # The largest go first, so that no core is left with a long one at the end.
    groups = sorted(cold.values(), key=lambda group: -_size(group[0]))
    for done, (group, result) in enumerate(zip(groups, _mine_all(groups, settings), strict=True)):
        if progress:
            progress(done, len(groups))
        if result:
            workspace.profiles.adopt(group[0], result)
        yield from group


def _size(subject: Subject) -> int:
    return min(SAMPLE, subject.products[0].reviews)


def _mine_all(groups: list[list[Subject]], settings: Settings) -> Iterator[Mined | None]:
    """What was mined for each group, or None where it is left to this process."""
    subjects = [group[0] for group in groups]
    worth = sum(map(_size, subjects)) // _REVIEWS_A_WORKER
    workers = min(_cores(), len(subjects), worth, _MOST_WORKERS)
    done = 0
    if workers > 1:
        import multiprocessing
        from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

        shared = Settings(corpus=settings.corpus, guides=settings.guides)
        # A worker starts as `python -c`, which would import from the folder being checked.
        os.environ["PYTHONSAFEPATH"] = "1"
        pool = None
        try:
            pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
            for result in pool.map(_mine, [shared] * len(subjects), subjects):
                done += 1
                yield result
        except (BrokenProcessPool, OSError, NotImplementedError):
            # A worker was killed, or the sandbox allows none. The result is the same without.
            pass
        finally:
            if pool:
                pool.shutdown(wait=False, cancel_futures=True)
    yield from [None] * (len(subjects) - done)


def _cores() -> int:
    if affinity := getattr(os, "sched_getaffinity", None):
        return len(affinity(0))
    return os.cpu_count() or 1


def _start_worker() -> None:
    import signal

    # Ctrl-C is for the main process to report.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"


_workspace = cache(Workspace)


def _mine(settings: Settings, subject: Subject) -> Mined:
    return _workspace(settings).profiles.mine(subject)
