"""Runs the server over stdio until its editor is done with it, or gone."""

import asyncio
import json
import logging
import signal
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO, NoReturn

from lsprotocol import types
from pygls import io_

from twocents.lsp.server import Server
from twocents.session.stdio import exit_now, take_streams


def serve(server: Server) -> NoReturn:
    """The exit status is 0 if the editor asked for a shutdown first, and else 1."""
    # pygls logs whole messages, and so drafts.
    logging.disable()
    asyncio.run(_serve(server, *take_streams()))


async def _serve(server: Server, reader: BinaryIO, writer: BinaryIO) -> NoReturn:
    loop = asyncio.get_running_loop()
    server.protocol.set_writer(_Writer(writer, server))
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(server.finished.set))
    threading.Thread(target=_read, args=(reader, server, loop), daemon=True).start()
    await server.finished.wait()
    await server.stop_working()
    exit_now(0 if server.protocol.shut_down else 1)


def _read(reader: BinaryIO, server: Server, loop: asyncio.AbstractEventLoop) -> None:
    """Passes messages to the loop. pygls's own reader changes threads for every header line."""
    post, protocol = loop.call_soon_threadsafe, server.protocol
    with suppress(OSError, MemoryError, OverflowError, ValueError):
        for body in _bodies(reader):
            try:
                post(protocol.receive, json.loads(body))
            except (ValueError, RecursionError):
                post(protocol.refuse, None, types.ErrorCodes.ParseError, "The message is not JSON.")
    post(server.finished.set)


def _bodies(reader: BinaryIO) -> Iterator[bytes]:
    """Each message. As in HTTP, a header's name has any case, and spaces around its value."""
    length = 0
    while line := reader.readline():
        name, _, value = line.partition(b":")
        if name.strip().lower() == b"content-length" and value.strip().isdigit():
            length = int(value)
        elif length and not line.strip():
            yield reader.read(length)
            length = 0


class _Writer(io_.StdoutWriter):
    """Ends the server when nobody is listening any more."""

    def __init__(self, stream: BinaryIO, server: Server) -> None:
        super().__init__(stream)
        self._server = server

    def write(self, data: bytes) -> None:
        try:
            super().write(data)
        except OSError:
            self._server.finished.set()
