"""Shows the editor that a job is running."""

import asyncio
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.progress import Progress as Bars

from twocents.output import printable
from twocents.progress import Progress
from twocents.session.jobs import Job

# Work that follows every keystroke is shown only when it takes this many seconds.
_PATIENCE = 0.5


@contextmanager
def progress_bar(bars: Bars, job: Job[Any]) -> Iterator[Progress]:
    """The job never waits for the editor to make the bar."""
    token = str(uuid.uuid4())
    shown = 0

    async def begin() -> None:
        await asyncio.sleep(_PATIENCE if job.per_edit else 0)
        with suppress(JsonRpcException):
            await bars.create_async(token)
            bars.begin(token, types.WorkDoneProgressBegin(printable(job.title), percentage=0))

    def report(done: int, total: int) -> None:
        nonlocal shown
        percentage = min(100, 100 * done // max(total, 1))
        if token in bars.tokens and percentage > shown:
            shown = percentage
            bars.report(token, types.WorkDoneProgressReport(percentage=percentage))

    beginning = asyncio.create_task(begin())
    try:
        yield report
    finally:
        beginning.cancel()
        if token in bars.tokens:
            bars.end(token, types.WorkDoneProgressEnd())
