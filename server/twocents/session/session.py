"""The open drafts of one client, and the path from a change to what the client is told of it."""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

from twocents.drafts.template import draft_name, draft_template
from twocents.errors import TwocentsError
from twocents.progress import Progress
from twocents.review import Product
from twocents.session.analysis import Analysis
from twocents.session.choosing import file_name
from twocents.session.document import Document, Snapshot
from twocents.session.jobs import Job, StartDraft, T
from twocents.session.labelling import Labelling
from twocents.session.origins import Origins
from twocents.session.panel import panel
from twocents.session.scheduler import Ask, Scheduler
from twocents.session.shapes import NewDraft, Panel
from twocents.session.stdio import log_fault
from twocents.session.tips import tips_for
from twocents.session.writing_log import WritingLog
from twocents.settings.load import load_settings
from twocents.settings.model import Settings
from twocents.workspace import Origin, Workspace, Workspaces

# A document whose changes keep taking this many CPU seconds skips those already superseded.
_COSTLY, _IN_A_ROW = 0.02, 2
# How many seconds the first findings of a review may wait for its past reviews.
_HOLD = 3
_RETRY = 0.05


class Client(Protocol):
    """Where a session's results go: an editor, or anything else that shows a draft."""

    def folder(self) -> Path:
        """The folder whose settings hold for a document that has no path."""

    def show_findings(self, uri: str, version: int | None, snapshot: Snapshot | None) -> None:
        """Shows a snapshot's findings, or clears them. A closed document has no version."""

    def show_panel(self, uri: str, content: Panel | None) -> None:
        """Shows a panel that has changed, or clears it."""

    def show_progress(self, job: Job[Any]) -> AbstractContextManager[Progress]:
        """Shows that a job is running, for as long as the block lasts."""

    def show_warning(self, message: str) -> None:
        """Tells the writer of a problem."""

    def refreshed(self) -> None:
        """Hears that results changed although no text did."""


class Session:
    """Everything here runs on the event loop."""

    def __init__(self, client: Client) -> None:
        self.documents: dict[str, Document] = {}
        # The client's own settings, which beat the settings file.
        self.overrides: Mapping[str, object] = {}
        self._client = client
        self._scheduler = Scheduler(self._on_result, client.show_progress)
        self._workspaces = Workspaces()
        self._origins = Origins(self._workspaces)
        self._warned: set[str] = set()
        self.log = WritingLog(self._warn)
        self.labelling = Labelling(lambda: self.refresh(self.documents.values()))

    def open(self, document: Document) -> None:
        """Starts to follow a document, whether or not it is a review."""
        self.documents[document.uri] = document
        document.coverage.on_settled = lambda: self.refresh([document])
        self._load_settings(document)
        self._refresh(document)
        document.followed = self._state(document)
        if document.snapshot and document.holding:
            asyncio.get_running_loop().call_later(_HOLD, self._release, document)

    def changed(self, document: Document) -> None:
        """Publishes a new text's findings: at once, or after the changes that have already come."""
        document.holding = False
        waiting, document.behind = document.behind, True
        if document.costly_changes < _IN_A_ROW:
            self._catch_up(document)
        elif not waiting:
            asyncio.get_running_loop().call_soon(self._catch_up, document)

    def close(self, uri: str) -> None:
        """Forgets a document, and clears what was shown of it."""
        document = self.documents.pop(uri, None)
        if document and document.snapshot:
            self._withdraw(document)

    def snapshot(self, uri: str) -> Snapshot | None:
        """The document as it is now, or None if it is not an open review."""
        document = self.documents.get(uri)
        if document:
            self._catch_up(document)
        return document.snapshot if document else None

    def refresh(self, documents: Iterable[Document]) -> None:
        """Refreshes documents whose text has not changed, one in each turn of the loop."""
        waiting = list(documents)
        if waiting:
            self._refresh(waiting.pop())
            if waiting:
                asyncio.get_running_loop().call_soon(self.refresh, waiting)
            else:
                self._client.refreshed()

    def configure(self, overrides: Mapping[str, object]) -> None:
        """Takes the client's own settings, which have the keys of the settings file."""
        self.overrides = overrides
        self.refresh([document for document in self.documents.values() if self._moved(document)])

    async def poll(self) -> None:
        """Refreshes the documents whose settings, corpus or library have changed."""
        self.log.poll()
        await self._origins.follow(d.settings for d in self.documents.values() if d.snapshot)
        moved = []
        for document in list(self.documents.values()):
            if self._moved(document):
                moved.append(document)
            # Keystrokes go first.
            await asyncio.sleep(0)
        self.refresh(moved)

    async def products(self, query: str, limit: int) -> list[Product]:
        """The products like a name, or the most reviewed, under the settings of the folder."""
        return await self.look_up(lambda workspace: workspace.products(query, limit)) or []

    async def look_up(self, find: Callable[[Workspace], T]) -> T | None:
        """Asks the folder's workspace, once it is ready. None, with a warning, if that fails."""
        settings = self._folder_settings()

        def attempt(ask: Ask) -> T | None:
            origin = self._origins.ready(settings, ask)
            current = origin == self._origins.latest(settings)
            return find(self._workspaces.get(origin)) if current else None

        return await self._when_ready(attempt)

    async def new_draft(self, product: str) -> NewDraft:
        """What `twocents new` would write or, if that fails, the front matter alone."""
        settings = replace(self._folder_settings(), product=product.strip())
        job = StartDraft(Origin.of(settings), "Starting a draft", settings)
        text = await self._when_ready(lambda ask: ask(job))
        name = await self.look_up(lambda workspace: file_name(workspace, product))
        return {"name": name or draft_name(product), "text": text or draft_template(product)}

    async def stop(self) -> None:
        """Ends all that runs in the background."""
        self.log.stop()
        self.documents.clear()
        await self._scheduler.stop()

    async def _when_ready(self, attempt: Callable[[Ask], T | None]) -> T | None:
        """Tries until the jobs that are asked for give a result. None, with a warning, if not."""
        owner = ("", object())
        try:
            while True:
                with self._scheduler.asking(owner) as ask:
                    if (result := attempt(ask)) is not None:
                        return result
                await asyncio.sleep(_RETRY)
        except (TwocentsError, OSError) as error:
            self._warn(str(error))
            return None
        finally:
            self._scheduler.want(owner, [])

    def _folder_settings(self) -> Settings:
        self._load_settings(document := Document("", None, 0, ""))
        return document.settings

    def _load_settings(self, document: Document) -> None:
        """Settings that cannot be read leave the last good ones in force."""
        try:
            document.settings = load_settings(
                document.path or self._client.folder(), self.overrides
            )
            document.settings_problem = None
        except (TwocentsError, OSError) as error:
            document.settings_problem = str(error)

    def _state(self, document: Document) -> object:
        """All that a snapshot depends on, apart from the text."""
        reviews = self._origins.state(document.settings) if document.snapshot else None
        return document.settings, document.settings_problem, reviews

    def _moved(self, document: Document) -> bool:
        self._load_settings(document)
        before, document.followed = document.followed, self._state(document)
        return before != document.followed

    def _release(self, document: Document) -> None:
        if document.holding:
            self.changed(document)

    def _catch_up(self, document: Document) -> None:
        if document.behind:
            started = time.thread_time()
            self._refresh(document)
            costly = time.thread_time() - started > _COSTLY
            document.costly_changes = document.costly_changes + 1 if costly else 0

    def _refresh(self, document: Document) -> None:
        if self.documents.get(document.uri) is not document:
            return
        document.behind = False
        was_review = document.snapshot is not None
        try:
            with self._scheduler.asking((document.uri, "topics")) as ask:
                analysis = Analysis(document, self._workspaces, self._origins, ask)
                document.snapshot = analysis.snapshot()
            if document.snapshot:
                self._publish(document, document.snapshot)
        except TwocentsError as error:
            document.snapshot = None
            self._warn(str(error))
        except Exception as error:
            # The scheduler and the poll call this too, and must outlive one document's fault.
            log_fault(error)
            document.snapshot = None
            self._warn(f"Checking failed with {type(error).__name__}. The log says where.")
        if was_review and not document.snapshot:
            self._withdraw(document)

    def _publish(self, document: Document, snapshot: Snapshot) -> None:
        # Findings that would be replaced within a moment of opening would only flicker.
        document.holding &= snapshot.provisional
        if not document.holding:
            self._client.show_findings(document.uri, document.version, snapshot)
        with self._scheduler.asking((document.uri, "tips")) as ask:
            subject = snapshot.assessment.subject
            document.tips = tips_for(
                document.tips, snapshot.origin, snapshot.workspace, subject, ask
            )
        content = panel(snapshot, document.tips)
        self.log.see(snapshot, content)
        if content != document.announced:
            document.announced = content
            self._client.show_panel(document.uri, content)
        if problem := snapshot.problem or document.tips.problem:
            self._warn(problem)

    def _withdraw(self, document: Document) -> None:
        """Takes back all that was shown and asked for a review."""
        for purpose in ("topics", "tips"):
            self._scheduler.want((document.uri, purpose), [])
        document.coverage.stop()
        document.announced = None
        self.log.end(document.uri)
        version = document.version if document.uri in self.documents else None
        self._client.show_findings(document.uri, version, None)
        self._client.show_panel(document.uri, None)

    def _warn(self, problem: str) -> None:
        if problem not in self._warned:
            self._warned.add(problem)
            self._client.show_warning(problem)

    def _on_result(self, owners: list[tuple[str, str]]) -> None:
        uris = dict.fromkeys(uri for uri, _ in owners)
        self.refresh(self.documents[uri] for uri in uris if uri in self.documents)
