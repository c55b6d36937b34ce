"""A session, as the protocol shows it to an editor."""

import asyncio
from contextlib import AbstractContextManager, nullcontext
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.capabilities import get_capability  # type: ignore[attr-defined]
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from twocents.lsp.diagnostics import diagnostics
from twocents.lsp.progress import progress_bar
from twocents.lsp.protocol import Protocol, converter
from twocents.lsp.turns import Turns
from twocents.lsp.view import View
from twocents.output import printable
from twocents.progress import Progress
from twocents.session.document import Snapshot
from twocents.session.jobs import Job
from twocents.session.session import Session
from twocents.session.shapes import Panel

ASSESSMENT = "twocents/assessment"


class Server(LanguageServer):
    """The `Client` of its session."""

    protocol: Protocol

    def __init__(self) -> None:
        super().__init__(
            "twocents",
            version("twocents"),
            types.TextDocumentSyncKind.Full,
            protocol_cls=Protocol,
            converter_factory=converter,
        )
        self.session = Session(self)
        self.turns = Turns()
        self.finished = asyncio.Event()
        # The editor's process id, if the command line gave it.
        self.editor: int | None = None
        self.following: asyncio.Task[None] | None = None

    @property
    def encoding(self) -> str:
        """The unit of positions that was agreed with the editor."""
        return types.PositionEncodingKind(self.server_capabilities.position_encoding).value

    def supports(self, capability: str) -> Any:
        """The editor's capability at a dotted path, or None."""
        return get_capability(self.client_capabilities, capability)

    def snapshot(self, uri: str) -> View | None:
        """The document as it is now, or None if it is not an open review."""
        snapshot = self.session.snapshot(uri)
        return View.of(snapshot, self.encoding) if snapshot else None

    def folder(self) -> Path:
        """The folder whose settings hold for a document that has no path."""
        uris = [*self.workspace.folders, self.workspace.root_uri or ""]
        return Path(next(filter(None, map(to_fs_path, uris)), None) or Path.home())

    def show(self, kind: types.MessageType, message: str) -> None:
        """Shows a message, which may quote a file. VS Code would make `[a](command:b)` a link."""
        text = printable(message).replace("](", "] (")
        self.window_show_message(types.ShowMessageParams(kind, f"twocents: {text}"))

    def show_findings(self, uri: str, version: int | None, snapshot: Snapshot | None) -> None:
        view = View.of(snapshot, self.encoding) if snapshot else None
        found = diagnostics(view, view.assessment.findings) if view else []
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found, version))

    def show_panel(self, uri: str, content: Panel | None) -> None:
        self.protocol.notify(ASSESSMENT, {"uri": uri, "assessment": content})

    def show_progress(self, job: Job[Any]) -> AbstractContextManager[Progress]:
        if self.supports("window.work_done_progress"):
            return progress_bar(self.work_done_progress, job)
        return nullcontext(lambda done, total: None)

    def show_warning(self, message: str) -> None:
        self.show(types.MessageType.Warning, message)

    def refreshed(self) -> None:
        if self.supports("workspace.code_lens.refresh_support"):
            self.workspace_code_lens_refresh(None)

    async def stop_working(self) -> None:
        """Ends all that runs in the background."""
        if self.following:
            self.following.cancel()
        await self.session.stop()
