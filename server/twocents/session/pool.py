"""The one way in which work reaches other processes, for sessions and for `check` alike."""

import asyncio
import os
import pickle
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from twocents.cache.folder import INHERITED, cache_folder
from twocents.progress import Progress
from twocents.session import worker
from twocents.session.jobs import Job

_ATTEMPTS = 3
_GRACE = 0.5
# A worker shares the cores with others, or with typing, and each thread holds memory.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class Failure(NamedTuple):
    """Why a job has no result. It is `passing` if the job itself may not be at fault."""

    message: str
    passing: bool = False


async def run_all(jobs: Sequence[Job[Any]], workers: int, progress: Progress | None) -> int:
    """Shares out jobs that fill the cache, and counts those done. A worker stops at a failure."""
    waiting, done = iter(jobs), 0

    async def work(process: Worker) -> None:
        nonlocal done
        try:
            for job in waiting:
                if isinstance(await process.run(job, lambda *_: None), Failure):
                    return
                done += 1
                if progress:
                    progress(done, len(jobs))
        finally:
            await process.release()

    await asyncio.gather(*(work(Worker()) for _ in range(workers)))
    return done


class Worker:
    """One worker process, started when it is needed and again if it dies."""

    def __init__(self) -> None:
        self.job: Job[Any] | None = None
        self._process: asyncio.subprocess.Process | None = None

    @property
    def is_running(self) -> bool:
        """Whether it has a process."""
        return self._process is not None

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
        cause = "the process that does it keeps stopping. It will be tried again."
        return Failure(f"{job.title} failed: {cause}", passing=True)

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
                env=os.environ | {**_ONE_THREAD, INHERITED: str(cache_folder())},
            )
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        stdin.write(pickle.dumps(job))
        while self.job:
            length = int.from_bytes(await stdout.readexactly(worker.LENGTH))
            kind, value = pickle.loads(await stdout.readexactly(length))
            if kind != worker.PROGRESS:
                return value if kind == worker.DONE else Failure(value)
            progress(*value)
        raise EOFError
