"""Runs the server over stdio until its editor is done with it, or gone."""

import asyncio
import logging
import signal
import threading
from contextlib import suppress
from types import SimpleNamespace
from typing import BinaryIO, NoReturn, cast

from lsprotocol import types
from pygls import io_
from pygls.protocol import JsonRPCProtocol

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

    def unreadable(*_: object) -> None:
        post(protocol.refuse, None, types.ErrorCodes.ParseError, "The message is not JSON.")

    relay = SimpleNamespace(
        structure_message=None, handle_message=lambda data: post(protocol.receive, data)
    )
    with suppress(OSError, MemoryError, OverflowError, ValueError):
        io_.run(threading.Event(), reader, cast(JsonRPCProtocol, relay), error_handler=unreadable)
    post(server.finished.set)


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
