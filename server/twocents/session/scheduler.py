"""Does the jobs that the open documents want now. There is no queue, so nothing stale waits."""

import asyncio
import os
import pickle
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, NamedTuple, Protocol

from twocents.cache.folder import INHERITED, cache_folder
from twocents.errors import TwocentsError
from twocents.progress import Progress
from twocents.session import worker
from twocents.session.jobs import Job, T

_ATTEMPTS = 3
_GRACE = 0.5
# An idle worker holds memory, so it is let go after this many seconds, or the second figure
# if the next keystroke will need it again.
_LINGER, _LINGER_PER_EDIT = 1, 300


class Ask(Protocol):
    """A job's result, or None until there is one. Raises TwocentsError if the job failed."""

    def __call__(self, job: Job[T], shortcut: Callable[[], T | None] | None = None) -> T | None:
        """`shortcut` is tried once, and may give the result without a worker."""


class _Failure(NamedTuple):
    message: str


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
        self._lanes = {encoder: _Lane() for encoder in (False, True)}

    @contextmanager
    def asking(self, owner: Hashable) -> Iterator[Ask]:
        """What is asked for in the block replaces all that the owner wanted before."""
        asked: list[Job[Any]] = []

        def ask(job: Job[T], shortcut: Callable[[], T | None] | None = None) -> T | None:
            if job not in self._results:
                self._results[job] = shortcut() if shortcut else None
            asked.append(job)
            result: T | _Failure | None = self._results[job]
            if isinstance(result, _Failure):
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
        for encoder, lane in self._lanes.items():
            following = self._next(encoder)
            if lane.job and self._must_stop(lane.job, following):
                lane.abandon()
            if following:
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
        undone = (job for job in wanted if job.encoder == encoder and self._results[job] is None)
        return min(undone, key=lambda job: job.yields, default=None)

    def _must_stop(self, running: Job[Any], following: Job[Any] | None) -> bool:
        if running not in self._results:
            return not running.per_edit
        urgent = following and following != running and not (following.yields or following.per_edit)
        return running.yields and bool(urgent)

    async def _work(self, encoder: bool, lane: "_Lane") -> None:
        while True:
            linger = _LINGER
            while job := self._next(encoder):
                with self._show_progress(job) as progress:
                    result = await lane.run(job, progress)
                if job in self._results and result is not None:
                    self._results[job] = result
                    self._on_result(self._owners(job))
                if any(j.per_edit and j.encoder == encoder for j in self._results):
                    linger = _LINGER_PER_EDIT
            lane.woken.clear()
            try:
                await asyncio.wait_for(lane.woken.wait(), linger)
            except TimeoutError:
                await lane.release()
                await lane.woken.wait()


class _Lane:
    """One worker process, started when it is needed and again if it dies."""

    def __init__(self) -> None:
        self.job: Job[Any] | None = None
        self.task: asyncio.Task[None] | None = None
        self.woken = asyncio.Event()
        self._process: asyncio.subprocess.Process | None = None

    async def run(self, job: Job[Any], progress: Progress) -> object:
        """The job's result or its failure; None if it was abandoned."""
        self.job = job
        try:
            for _ in range(_ATTEMPTS):
                with suppress(OSError, EOFError):
                    return await self._attempt(job, progress)
                await self.release()
                if self.job is None:
                    return None
        finally:
            self.job = None
        return _Failure(f"{job.title} failed: the process that does it keeps stopping.")

    def abandon(self) -> None:
        """Stops the job in hand. The library and the cache are safe against that at any moment."""
        self.job = None
        self._hang_up()

    async def release(self) -> None:
        """Ends the process."""
        if process := self._process:
            self._hang_up()
            try:
                await asyncio.wait_for(process.wait(), _GRACE)
            except TimeoutError:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()
            self._process = None

    def _hang_up(self) -> None:
        """A worker exits when its pipe closes, and unlike a killed one it tidies up."""
        if self._process and self._process.stdin:
            self._process.stdin.close()

    async def _attempt(self, job: Job[Any], progress: Progress) -> object:
        pipe = asyncio.subprocess.PIPE
        if not self._process:
            self._process = await asyncio.create_subprocess_exec(
                *worker.COMMAND,
                stdin=pipe,
                stdout=pipe,
                env=os.environ | {INHERITED: str(cache_folder())},
            )
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        stdin.write(pickle.dumps(job))
        while self.job:
            length = int.from_bytes(await stdout.readexactly(worker.LENGTH))
            kind, value = pickle.loads(await stdout.readexactly(length))
            if kind != worker.PROGRESS:
                return value if kind == worker.DONE else _Failure(value)
            progress(*value)
        raise EOFError
