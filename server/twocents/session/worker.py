"""The process that does jobs, one at a time. Only the process that started it can write to it."""

import gc
import os
import pickle
import queue
import signal
import sys
import threading
from typing import Any, BinaryIO

from twocents.errors import TwocentsError
from twocents.session.jobs import Job
from twocents.session.stdio import exit_now, log_fault, take_streams
from twocents.workspace import Workspaces

# -P keeps the current folder off the import path, so opening a folder never runs its code.
COMMAND = (sys.executable, "-P", "-m", "twocents.session.worker")
# Each reply is its length in this many bytes, then a pickled pair of a kind and a value.
LENGTH = 8
PROGRESS, DONE, FAILED = range(3)


def main() -> None:
    """Runs until its parent closes the pipe, or dies."""
    reader, writer = take_streams()
    if sys.platform != "win32":
        os.nice(5)
    # Ctrl-C is for the process that started this one to report.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Mining makes many objects and hardly a cycle, and a sixth of its time would go on collecting.
    gc.set_threshold(500_000)
    workspaces = Workspaces(2)
    jobs: queue.SimpleQueue[Job[Any]] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(reader, jobs), daemon=True).start()

    def reply(kind: int, value: object) -> None:
        data = pickle.dumps((kind, value))
        writer.write(len(data).to_bytes(LENGTH) + data)
        writer.flush()

    while job := jobs.get():
        try:
            reply(DONE, job.run(workspaces.get(job.origin), lambda *work: reply(PROGRESS, work)))
        except (TwocentsError, OSError) as error:
            reply(FAILED, str(error))
        except Exception as error:
            log_fault(error)
            reply(FAILED, f"{job.title} failed with {type(error).__name__}. The log says where.")


def _read(reader: BinaryIO, jobs: "queue.SimpleQueue[Job[Any]]") -> None:
    try:
        while True:
            jobs.put(pickle.load(reader))
    finally:
        # Even in the middle of a job: a worker must not outlive its parent.
        exit_now(0)


if __name__ == "__main__":
    main()
