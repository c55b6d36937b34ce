"""A session, as the extension's panel sees it. `clients/browser/src/sidebar/host.ts` calls it.

It follows one form's text, adds a page's reviews, undoes that, labels a shown tip, and searches the
names of products and guides. No message names a file, fetches an address or returns the library's
reviews whole.
"""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any, TypeGuard

from twocents.errors import TwocentsError
from twocents.paths import data_folder
from twocents.progress import Progress
from twocents.session.document import Choices, Document, Snapshot
from twocents.session.jobs import Job
from twocents.session.session import Session
from twocents.session.shapes import FormFinding, PageReport, Panel, product_json
from twocents.session.stdio import log_fault
from twocents.text.phrasing import shortened

# Raised whenever an extension that was built before would be misunderstood.
PROTOCOL = 1

_FORM = "form:"
_POLL = 1.0
_PRODUCTS = 8
# The panel shows these in its own way, or they speak of front matter.
_NOT_LISTED = ("missing-topic", "low-coverage", "unknown-product", "unknown-category")
# A browser drops a host that sends over 1 MB at once.
_FINDINGS = 20


class Host:
    """The `Client` of its session."""

    def __init__(self, send: Callable[[object], None]) -> None:
        self._send = send
        self._session = Session(self)
        self._findings: list[FormFinding] = []
        self._writing = asyncio.Lock()
        # Only an import that this host made can be undone through it.
        self._changes: set[int] = set()
        self._answering: set[asyncio.Task[None]] = set()
        self._polling = asyncio.create_task(self._poll())
        send({"protocol": PROTOCOL})

    def receive(self, message: object) -> None:
        """Takes a form's new state, which has no reply, or a request, which has an `id`."""
        if isinstance(message, dict):
            message = {key: _whole(value) for key, value in message.items()}
        match message:
            case {
                "method": "write",
                "text": str(text),
                "product": str(product),
                "category": str(category),
                "description": str(description),
                "ignored": ignored,
                "covered": covered,
                "phrases": bool(phrases),
            } if _are_words(ignored) and _are_words(covered):
                choices = Choices(product, category, description, (*ignored,), (*covered,))
                self._write(text, choices, phrases)
            case {"id": int(number)}:
                self._answering.add(task := asyncio.create_task(self._reply(number, message)))
                task.add_done_callback(self._answering.discard)
            case _:
                self.show_warning("The extension sent a message that twocents does not know.")

    async def stop(self) -> None:
        """Lets an import finish, and ends all else."""
        self._polling.cancel()
        async with self._writing:
            await self._session.stop()

    def folder(self) -> Path:
        """A form is in no project, so its settings are those beside the library, or above it."""
        return data_folder()

    def show_findings(self, uri: str, version: int | None, snapshot: Snapshot | None) -> None:
        listed = _listed(snapshot) if snapshot else []
        if listed != self._findings:
            self._findings = listed
            self._send({"findings": listed})

    def show_panel(self, uri: str, content: Panel | None) -> None:
        self._send({"panel": content and {**content, "findings": []}})

    def show_progress(self, job: Job[Any]) -> AbstractContextManager[Progress]:
        return nullcontext(lambda done, total: None)

    def show_warning(self, message: str) -> None:
        self._send({"warning": message})

    def refreshed(self) -> None:
        """Every change reaches the extension as a panel."""

    def _write(self, text: str, choices: Choices, phrases: bool) -> None:
        held = self._session.documents.get(_FORM)
        document = held or Document(_FORM, None, 0, text, plain=True)
        document.version += 1
        document.text, document.choices, document.phrases = text, choices, phrases
        (self._session.changed if held else self._session.open)(document)

    async def _reply(self, number: int, request: object) -> None:
        try:
            self._send({"id": number, "result": await self._answer(request)})
        except (TwocentsError, OSError) as error:
            self._send({"id": number, "error": str(error)})
        except Exception as error:
            log_fault(error)
            self._send({"id": number, "error": f"twocents failed with {type(error).__name__}."})

    async def _answer(self, request: object) -> object:
        match request:
            case {
                "method": "read",
                "url": str(url),
                "html": str(html),
                "heading": str(heading),
                "product": str(product),
            }:
                return await self._read(url, html, heading, product)
            case {"method": "undo", "change": int(change)}:
                return await self._undo(change)
            case {"method": "label", "action": "goodTip" | "notATip" as action, "tip": str(tip)}:
                form = self._session.documents.get(_FORM)
                await self._session.labelling.give(form, tip, good=action == "goodTip")
                return None
            case {"method": "label", "action": "undoTipLabel"}:
                await self._session.labelling.undo()
                return None
            case {"method": "products", "query": str(query)}:
                return list(map(product_json, await self._session.products(query, _PRODUCTS)))
            case {"method": "guides", "query": str(query)}:
                snapshot = self._session.snapshot(_FORM)
                return snapshot.workspace.guides(query) if snapshot else []
        raise TwocentsError("twocents does not offer that to a browser.")

    async def _read(self, url: str, html: str, heading: str, product: str) -> PageReport:
        from twocents.browser.pages import add_page

        async with self._writing:
            report = await asyncio.to_thread(add_page, url, html, heading, product)
        if report["change"] is not None:
            self._changes.add(report["change"])
        return report

    async def _undo(self, change: int) -> int:
        from twocents.library.undo import undo

        if change not in self._changes:
            raise TwocentsError("That can no longer be undone here. See: twocents corpus undo")
        self._changes.remove(change)
        async with self._writing:
            return (await asyncio.to_thread(undo, change=change)).removed

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(_POLL)
            try:
                await self._session.poll()
            except Exception as error:
                log_fault(error)


def _listed(snapshot: Snapshot) -> list[FormFinding]:
    findings = [each for each in snapshot.assessment.findings if each.rule not in _NOT_LISTED]
    text = snapshot.draft.text
    return [
        {"message": each.message, "quote": shortened(text[slice(*each.span)])}
        for each in findings[:_FINDINGS]
    ]


def _whole(value: object) -> object:
    """A page that cuts a text short in JavaScript may leave half of an emoji."""
    if isinstance(value, str) and not value.isascii():
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return value


def _are_words(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(word, str) for word in value)
