"""Does the jobs that the open documents want now. There is no queue, so nothing stale waits.

Each pass over a document asks for the jobs that it needs, and goes on without their results. What
it asks for replaces all that it wanted before. A job that nobody wants any more is stopped, and its
result forgotten. When a job is done, those who want it are told, make another pass, and get it.

    the writer opens a draft of A    it asks for MineTopics(A), gets None, and shows the guide
    and changes the product to B     it asks for MineTopics(B); A is wanted by nobody, and stopped
    MineTopics(B) is done            `on_result` hears of the draft, which asks again and gets it

Jobs that need the encoder have a worker of their own, so that topics never wait for tips. It starts
once the other has gone, so that the two seldom hold memory together. A job whose worker keeps being
killed, as when memory is short, has failed until a later try succeeds.
"""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, Protocol

from twocents.errors import TwocentsError
from twocents.progress import Progress
from twocents.session.jobs import Job, T
from twocents.session.pool import Failure, Worker

# An idle worker holds memory, so it is let go after this many seconds, or the second figure
# if the next keystroke will need it again.
_LINGER, _LINGER_PER_EDIT = 1, 300
# The most seconds for which the encoder's worker waits for the other to go.
_PATIENCE = 5
# Seconds until a job whose worker was killed is tried again. Each wait is twice the last.
_FIRST_WAIT, _LONGEST_WAIT = 2, 300


class Ask(Protocol):
    """A job's result, or None until there is one. Raises TwocentsError if the job failed."""

    def __call__(self, job: Job[T], shortcut: Callable[[], T | None] | None = None) -> T | None:
        """`shortcut` is tried once, and may give the result without a worker."""


class Scheduler:
    """Keeps each job's result for as long as somebody wants it."""

    def __init__(
        self,
        on_result: Callable[[list[Any]], None],
        show_progress: Callable[[Job[Any]], AbstractContextManager[Progress]],
    ) -> None:
        self._on_result = on_result
        self._show_progress = show_progress
        # By owner, the one that asked last at the end.
        self._wanted: dict[Hashable, list[Job[Any]]] = {}
        # None while a job is not done.
        self._results: dict[Job[Any], Any] = {}
        # The last wait of each job whose worker was killed, and those whose wait is over.
        self._waits: dict[Job[Any], float] = {}
        self._due: set[Job[Any]] = set()
        self._lanes = {encoder: _Lane() for encoder in (False, True)}

    @contextmanager
    def asking(self, owner: Hashable) -> Iterator[Ask]:
        """What is asked for in the block replaces all that the owner wanted before."""
        asked: list[Job[Any]] = []

        def ask(job: Job[T], shortcut: Callable[[], T | None] | None = None) -> T | None:
            if job not in self._results:
                self._results[job] = shortcut() if shortcut else None
            asked.append(job)
            result: T | Failure | None = self._results[job]
            if isinstance(result, Failure):
                raise TwocentsError(result.message)
            return result

        try:
            yield ask
        finally:
            self.want(owner, asked)

    def want(self, owner: Hashable, jobs: list[Job[Any]]) -> None:
        """Sets what an owner wants."""
        before = self._wanted.pop(owner, [])
        if jobs:
            self._wanted[owner] = jobs
        if before == jobs:
            return
        for job in before:
            if not self._owners(job):
                self._results.pop(job, None)
                self._waits.pop(job, None)
                self._due.discard(job)
        for encoder, lane in self._lanes.items():
            following = self._next(encoder)
            if lane.job and self._must_stop(lane.job, following):
                lane.abandon()
            if following:
                if not following.per_edit:
                    lane.out_of_the_way.clear()
                lane.woken.set()
                lane.task = lane.task or asyncio.create_task(self._work(encoder, lane))

    async def stop(self) -> None:
        """Ends every worker, and waits until it is gone."""
        self._wanted.clear()
        for lane in self._lanes.values():
            if lane.task:
                lane.task.cancel()
            await lane.release()

    def _owners(self, job: Job[Any]) -> list[Hashable]:
        return [owner for owner, jobs in self._wanted.items() if job in jobs]

    def _next(self, encoder: bool) -> Job[Any] | None:
        wanted = (job for jobs in reversed(self._wanted.values()) for job in jobs)
        undone = (job for job in wanted if self._results[job] is None or job in self._due)
        in_lane = (job for job in undone if job.encoder == encoder)
        return min(in_lane, key=lambda job: job.yields, default=None)

    def _record(self, job: Job[Any], result: object) -> None:
        self._results[job] = result
        self._due.discard(job)
        if isinstance(result, Failure) and result.passing:
            wait = min(2 * self._waits[job], _LONGEST_WAIT) if job in self._waits else _FIRST_WAIT
            self._waits[job] = wait
            asyncio.get_running_loop().call_later(wait, self._retry, job, result)
        self._on_result(self._owners(job))

    def _retry(self, job: Job[Any], failure: Failure) -> None:
        if self._results.get(job) is failure:
            self._due.add(job)
            self._lanes[job.encoder].woken.set()

    def _must_stop(self, running: Job[Any], following: Job[Any] | None) -> bool:
        if running not in self._results:
            return not running.per_edit
        urgent = following and following != running and not (following.yields or following.per_edit)
        return running.yields and bool(urgent)

    async def _work(self, encoder: bool, lane: "_Lane") -> None:
        while True:
            if encoder and not lane.is_running:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._lanes[False].out_of_the_way.wait(), _PATIENCE)
            linger = _LINGER
            while job := self._next(encoder):
                with self._show_progress(job) as progress:
                    result = await lane.run(job, progress)
                if job in self._results and result is not None:
                    self._record(job, result)
                if any(j.per_edit and j.encoder == encoder for j in self._results):
                    linger = _LINGER_PER_EDIT
                    lane.out_of_the_way.set()
            if not encoder and linger == _LINGER and self._next(encoder=True):
                linger = 0
            lane.woken.clear()
            try:
                await asyncio.wait_for(lane.woken.wait(), linger)
            except TimeoutError:
                await lane.release()
                lane.out_of_the_way.set()
                await lane.woken.wait()


class _Lane(Worker):
    """A worker, and the task that feeds it."""

    def __init__(self) -> None:
        super().__init__()
        self.task: asyncio.Task[None] | None = None
        self.woken = asyncio.Event()
        # Set while there is no process, or one that is here to stay.
        self.out_of_the_way = asyncio.Event()
        self.out_of_the_way.set()
