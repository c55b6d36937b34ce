"""Native messaging over stdio: each message is its length in four bytes, then JSON."""

import asyncio
import json
import signal
import struct
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import BinaryIO, NoReturn

from twocents.browser.host import Host
from twocents.session.stdio import exit_now, take_streams

_LENGTH = struct.Struct("=I")
# The most that Chromium sends in one message.
_LONGEST = 64 * 2**20


def serve() -> NoReturn:
    """Runs until the browser hangs up, which it does when the panel is closed."""
    asyncio.run(_serve(*take_streams()))


async def _serve(reader: BinaryIO, writer: BinaryIO) -> NoReturn:
    post, finished = asyncio.get_running_loop().call_soon_threadsafe, asyncio.Event()

    def send(message: object) -> None:
        body = json.dumps(message).encode()
        try:
            writer.write(_LENGTH.pack(len(body)) + body)
            writer.flush()
        except OSError:
            finished.set()

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: post(finished.set))
    host = Host(send)
    hear, end = lambda message: post(host.receive, message), lambda: post(finished.set)
    threading.Thread(target=_read, args=(reader, hear, end), daemon=True).start()
    await finished.wait()
    await host.stop()
    exit_now(0)


def _read(reader: BinaryIO, hear: Callable[[object], object], end: Callable[[], object]) -> None:
    with suppress(OSError):
        for body in _bodies(reader):
            try:
                hear(json.loads(body))
            except (ValueError, RecursionError):
                hear(None)
    end()


def _bodies(reader: BinaryIO) -> Iterator[bytes]:
    while len(header := reader.read(_LENGTH.size)) == _LENGTH.size:
        (length,) = _LENGTH.unpack(header)
        if length > _LONGEST:
            return
        yield reader.read(length)
