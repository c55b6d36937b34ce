"""Progress on stderr, for a person who is watching."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int | None], None]]:
    """Gives a function of the work done and the total. A bar appears when it is first called."""
    with ExitStack() as stack:
        update: Callable[[int, int | None], None] | None = None

        def report(done: int, total: int | None) -> None:
            nonlocal update
            if sys.stderr.isatty():
                update = update or _open_bar(label, stack)
                update(done, total)

        yield report


def _open_bar(label: str, stack: ExitStack) -> Callable[[int, int | None], None]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    stack.enter_context(bar)
    task = bar.add_task(escape(label), total=None)
    return lambda done, total: bar.update(task, completed=done, total=total)
