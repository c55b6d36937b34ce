"""The standard streams of a process that speaks a protocol over them."""

import atexit
import os
import sys
import traceback
from typing import BinaryIO, NoReturn


def take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Private copies of stdin and stdout, so that no library can read or spoil a message."""
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # On Windows this also keeps numpy's import from hanging on a stdin that a thread is reading.
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    return reader, writer


def exit_now(status: int) -> NoReturn:
    """Exits from any thread, without waiting for the others. Scratch folders are still removed."""
    try:
        atexit._run_exitfuncs()
    finally:
        os._exit(status)


def log_fault(error: BaseException) -> None:
    """Logs where a fault arose. Its message is left out, since it may quote a draft."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    print(f"twocents: unexpected {type(error).__name__}\n{frames}", file=sys.stderr, flush=True)
