"""The process that does jobs, one at a time. Only the server that started it can write to it."""

import os
import pickle
import queue
import sys
import threading
from functools import lru_cache
from typing import Any, BinaryIO

from twocents.errors import TwocentsError
from twocents.session.jobs import Job, Origin, lost_its_corpus
from twocents.session.stdio import exit_now, log_fault, take_streams
from twocents.workspace import Workspace

# -P keeps the editor's folder off the import path, so opening a folder never runs its code.
COMMAND = (sys.executable, "-P", "-m", "twocents.session.worker")
# Each reply is its length in this many bytes, then a pickled pair of a kind and a value.
LENGTH = 8
PROGRESS, DONE, FAILED = range(3)


def main() -> None:
    """Runs until the server closes the pipe, or dies."""
    reader, writer = take_streams()
    if sys.platform != "win32":
        os.nice(5)
    jobs: queue.SimpleQueue[Job[Any]] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(reader, jobs), daemon=True).start()

    def reply(kind: int, value: object) -> None:
        data = pickle.dumps((kind, value))
        writer.write(len(data).to_bytes(LENGTH) + data)
        writer.flush()

    while job := jobs.get():
        try:
            reply(DONE, job.run(_open(job.origin), lambda *work: reply(PROGRESS, work)))
        except (TwocentsError, OSError) as error:
            reply(FAILED, str(error))
        except Exception as error:
            log_fault(error)
            reply(FAILED, f"{job.title} failed with {type(error).__name__}. The log says where.")


def _open(origin: Origin) -> Workspace:
    if lost_its_corpus(origin, _remembered(origin)):
        _remembered.cache_clear()
    return _remembered(origin)


@lru_cache(2)
def _remembered(origin: Origin) -> Workspace:
    return Workspace(origin.settings)


def _read(reader: BinaryIO, jobs: "queue.SimpleQueue[Job[Any]]") -> None:
    try:
        while True:
            jobs.put(pickle.load(reader))
    finally:
        # Even in the middle of a job: a worker must not outlive its server.
        exit_now(0)


if __name__ == "__main__":
    main()
