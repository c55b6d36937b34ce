"""The server's state, and the path from a change to what the editor is told of it."""

import asyncio
import time
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.capabilities import get_capability  # type: ignore[attr-defined]
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from twocents.errors import TwocentsError
from twocents.lsp.diagnostics import diagnostics
from twocents.lsp.progress import progress_bar
from twocents.lsp.protocol import Protocol, converter
from twocents.lsp.view import View
from twocents.output import printable
from twocents.progress import Progress
from twocents.session.analysis import Analysis
from twocents.session.document import Document, Snapshot
from twocents.session.jobs import Job
from twocents.session.panel import ASSESSMENT, panel
from twocents.session.scheduler import Scheduler
from twocents.session.stdio import log_fault
from twocents.session.tips import tips_for
from twocents.session.workspaces import Workspaces
from twocents.settings.load import load_settings

# A document whose changes keep taking this many CPU seconds skips those already superseded.
_COSTLY, _IN_A_ROW = 0.02, 2


class Server(LanguageServer):
    """Everything here runs on the event loop."""

    protocol: Protocol

    def __init__(self) -> None:
        super().__init__(
            "twocents",
            version("twocents"),
            types.TextDocumentSyncKind.Full,
            protocol_cls=Protocol,
            converter_factory=converter,
        )
        self.documents: dict[str, Document] = {}
        # The editor's own settings, which beat the settings file.
        self.overrides: Mapping[str, object] = {}
        self.scheduler = Scheduler(self._on_result, self._show_progress)
        self.workspaces = Workspaces()
        self.finished = asyncio.Event()
        self.following: asyncio.Task[None] | None = None
        self._warned: set[str] = set()

    @property
    def encoding(self) -> str:
        """The unit of positions that was agreed with the editor."""
        return types.PositionEncodingKind(self.server_capabilities.position_encoding).value

    def supports(self, capability: str) -> Any:
        """The editor's capability at a dotted path, or None."""
        return get_capability(self.client_capabilities, capability)

    def snapshot(self, uri: str) -> View | None:
        """The document as it is now, or None if it is not an open review."""
        document = self.documents.get(uri)
        if document:
            self._catch_up(document)
        return View.of(document.snapshot, self.encoding) if document and document.snapshot else None

    def folder(self) -> Path:
        """The folder whose settings hold for a document that has no path."""
        uris = [*self.workspace.folders, self.workspace.root_uri or ""]
        return Path(next(filter(None, map(to_fs_path, uris)), None) or Path.home())

    def load_settings(self, document: Document) -> None:
        """Settings that cannot be read leave the last good ones in force."""
        try:
            document.settings = load_settings(document.path or self.folder(), self.overrides)
            document.settings_problem = None
        except (TwocentsError, OSError) as error:
            document.settings_problem = str(error)

    def changed(self, document: Document) -> None:
        """Publishes a new text's findings: at once, or after the changes that have already come."""
        document.holding = False
        waiting, document.behind = document.behind, True
        if document.costly_changes < _IN_A_ROW:
            self._catch_up(document)
        elif not waiting:
            asyncio.get_running_loop().call_soon(self._catch_up, document)

    def refresh(self, document: Document) -> None:
        """Assesses a document again, and tells the editor."""
        if self.documents.get(document.uri) is not document:
            return
        document.behind = False
        was_review = document.snapshot is not None
        try:
            with self.scheduler.asking((document.uri, "topics")) as ask:
                document.snapshot = Analysis(document, self.workspaces, ask).snapshot()
            if document.snapshot:
                self._publish(document, document.snapshot)
        except Exception as error:
            # The scheduler and the poll call this too, and must outlive one document's fault.
            log_fault(error)
            document.snapshot = None
            self.warn(f"Checking failed with {type(error).__name__}. The log says where.")
        if was_review and not document.snapshot:
            self.withdraw(document)

    def refresh_all(self, documents: Iterable[Document]) -> None:
        """Refreshes documents whose text has not changed, one in each turn of the loop."""
        waiting = list(documents)
        if waiting:
            self.refresh(waiting.pop())
            if waiting:
                asyncio.get_running_loop().call_soon(self.refresh_all, waiting)
            elif self.supports("workspace.code_lens.refresh_support"):
                self.workspace_code_lens_refresh(None)

    def withdraw(self, document: Document) -> None:
        """Takes back all that was shown and asked for a review."""
        for purpose in ("topics", "tips"):
            self.scheduler.want((document.uri, purpose), [])
        document.announced = None
        shown = document.version if document.uri in self.documents else None
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(document.uri, [], shown)
        )
        self.protocol.notify(ASSESSMENT, {"uri": document.uri, "assessment": None})

    def warn(self, problem: str) -> None:
        """Tells the writer of a problem, once."""
        if problem not in self._warned:
            self._warned.add(problem)
            self.show(types.MessageType.Warning, problem)

    def show(self, kind: types.MessageType, message: str) -> None:
        """Shows a message, which may quote a file. VS Code would make `[a](command:b)` a link."""
        text = printable(message).replace("](", "] (")
        self.window_show_message(types.ShowMessageParams(kind, f"twocents: {text}"))

    async def stop_working(self) -> None:
        """Ends all that runs in the background."""
        self.documents.clear()
        if self.following:
            self.following.cancel()
        await self.scheduler.stop()

    def _catch_up(self, document: Document) -> None:
        if document.behind:
            started = time.thread_time()
            self.refresh(document)
            costly = time.thread_time() - started > _COSTLY
            document.costly_changes = document.costly_changes + 1 if costly else 0

    def _publish(self, document: Document, snapshot: Snapshot) -> None:
        # Findings that would be replaced within a moment of opening would only flicker.
        document.holding &= snapshot.provisional
        if not document.holding:
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(
                    document.uri,
                    diagnostics(View.of(snapshot, self.encoding), snapshot.assessment.findings),
                    document.version,
                )
            )
        with self.scheduler.asking((document.uri, "tips")) as ask:
            subject = snapshot.assessment.subject
            document.tips = tips_for(document.tips, snapshot.opened, subject, ask)
        content = panel(snapshot, document.tips)
        if content != document.announced:
            document.announced = content
            self.protocol.notify(ASSESSMENT, {"uri": document.uri, "assessment": content})
        if problem := snapshot.problem or document.tips.problem:
            self.warn(problem)

    def _on_result(self, owners: list[tuple[str, str]]) -> None:
        uris = dict.fromkeys(uri for uri, _ in owners)
        self.refresh_all(self.documents[uri] for uri in uris if uri in self.documents)

    def _show_progress(self, job: Job[Any]) -> AbstractContextManager[Progress]:
        if self.supports("window.work_done_progress"):
            return progress_bar(self.work_done_progress, job)
        return nullcontext(lambda done, total: None)
