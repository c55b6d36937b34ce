"""The commands behind panels, pickers and code actions."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from twocents.drafts.posting import Posting, posting
from twocents.errors import TwocentsError
from twocents.guides.topic import Topic
from twocents.lsp import edits
from twocents.lsp.server import Server
from twocents.lsp.view import View
from twocents.output import printable
from twocents.session import choosing
from twocents.session.shapes import NewDraft, ProductChoice, ProductJson, product_json

APPLY = "twocents.server.apply"
SHOW_COVERAGE = "twocents.server.showCoverage"
SWITCH_PHRASES = "twocents.server.switchPhrases"
WRITE_ABOUT = "twocents.server.writeAbout"

_NEXT = 3
_PRODUCTS = 50

P = ParamSpec("P")
_Command = Callable[Concatenate[Server, P], Coroutine[Any, Any, None]]


def summary(snapshot: View) -> str:
    """The score and the next few topics, on one line."""
    # An editor may be slow to fetch a lens again, and the guide's score would then contradict it.
    if snapshot.provisional:
        return "Reading past reviews…"
    coverage = snapshot.assessment.coverage
    topics = dict.fromkeys(topic.name for topic in (*coverage.missing, *coverage.suggestions))
    following = f" · next: {', '.join(list(topics)[:_NEXT])}" if topics else ""
    return printable(f"Coverage {coverage.score}%{following}")


def show_coverage(ls: Server, uri: str) -> None:
    """For editors that have no panel to open."""
    if snapshot := ls.snapshot(uri):
        _tell(ls, summary(snapshot))


async def apply(ls: Server, edit: types.WorkspaceEdit) -> None:
    """Asks the editor to make an edit."""
    documents = [ls.session.documents.get(uri) for uri in edit.changes or ()]
    before = [(document, document.version) for document in documents if document]
    if (await ls.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(edit))).applied:
        ls.turns.edited(lambda: all(document.version != version for document, version in before))


def in_turn(command: _Command[P]) -> _Command[P]:
    """Makes a command wait for the text that the last edit left."""

    @wraps(command)
    async def waiting(ls: Server, /, *args: P.args, **kwargs: P.kwargs) -> None:
        async with ls.turns.take():
            await command(ls, *args, **kwargs)

    return waiting


@in_turn
async def write_about(ls: Server, uri: str, topic: str) -> None:
    """Adds a topic's prompt, and puts the cursor beneath it."""
    if (snapshot := ls.snapshot(uri)) and (found := _topic(snapshot, topic)):
        edit, answer = edits.prompt(snapshot, found)
        if edit:
            await apply(ls, types.WorkspaceEdit({uri: [edit]}))
        await select(ls, uri, types.Range(answer, answer))


@in_turn
async def ignore_topic(ls: Server, uri: str, topic: str) -> None:
    """Adds a topic to the draft's `ignore-topics`."""
    if (snapshot := ls.snapshot(uri)) and (found := _topic(snapshot, topic)):
        if found.name in snapshot.assessment.subject.must_cover:
            _tell(ls, f"{found.name} is in must-cover, so it cannot be ignored.")
        else:
            await _add_topic(ls, snapshot, "ignore-topics", found)


@in_turn
async def mark_covered(ls: Server, uri: str, topic: str) -> None:
    """Adds a topic to the draft's `covered`, unless it is covered already."""
    if (snapshot := ls.snapshot(uri)) and (found := _topic(snapshot, topic)):
        if found.name in snapshot.assessment.settings.must_cover:
            _tell(ls, f"The settings require {found.name}, so the text itself has to cover it.")
        elif all(each.topic != found for each in snapshot.assessment.coverage.covered):
            await _add_topic(ls, snapshot, "covered", found)


@in_turn
async def restore_topic(ls: Server, uri: str, topic: str) -> None:
    """Takes a topic off the draft's `ignore-topics`, or else off its `covered`."""
    if not (snapshot := ls.snapshot(uri)):
        return
    lists = {"ignore-topics": snapshot.draft.ignore_topics, "covered": snapshot.draft.covered}
    for key, values in lists.items():
        if found := next((v for v in values if v.text.casefold() == topic.casefold()), None):
            if edit := edits.remove_topic(snapshot, key, found):
                await apply(ls, types.WorkspaceEdit({uri: [edit]}))
            else:
                _tell(ls, f"Take {found.text} off {key} by hand: another key shares that list.")
            return


@in_turn
async def set_product(ls: Server, uri: str, product: str) -> None:
    """Names a product in the draft's front matter."""
    if snapshot := ls.snapshot(uri):
        if edit := edits.set_product(snapshot, product):
            await apply(ls, types.WorkspaceEdit({uri: [edit]}))
        else:
            _tell(ls, f"Name the product by hand: the front matter is broken. It is {product}.")


async def go_to_end(ls: Server, uri: str) -> None:
    """Moves the cursor to the end of a draft."""
    if snapshot := ls.snapshot(uri):
        end = snapshot.positions.position(len(snapshot.draft.text))
        await select(ls, uri, types.Range(end, end))


async def select(ls: Server, uri: str, place: types.Range) -> None:
    """Moves the cursor and the focus, where the editor allows that."""
    if ls.supports("window.show_document.support"):
        with suppress(JsonRpcException):
            shown = types.ShowDocumentParams(uri, take_focus=True, selection=place)
            await ls.window_show_document_async(shown)


def switch_phrases(ls: Server, uri: str) -> None:
    """Switches one draft between nouns and phrases, until it is closed."""
    if snapshot := ls.snapshot(uri):
        subject = snapshot.assessment.subject
        if subject.products:
            ls.session.documents[uri].phrases = not subject.phrases
            ls.session.refresh([ls.session.documents[uri]])
        else:
            _tell(ls, "Phrases come from past reviews, and this product has none.")


async def good_tip(ls: Server, uri: str, tip: str) -> None:
    """Labels a tip that is shown for a draft as a good one."""
    await _label(ls, ls.session.labelling.give(ls.session.documents.get(uri), tip, good=True))


async def not_a_tip(ls: Server, uri: str, tip: str) -> None:
    """Labels a tip that is shown for a draft as none, so that it is never shown again."""
    await _label(ls, ls.session.labelling.give(ls.session.documents.get(uri), tip, good=False))


async def undo_tip_label(ls: Server, uri: str) -> None:
    """Takes back the last of those."""
    await _label(ls, ls.session.labelling.undo())


def treat_as_review(ls: Server, uri: str, treated: bool) -> None:
    """Makes any open document a review until it is closed, without changing it."""
    if document := ls.session.documents.get(uri):
        document.treated_as_review = treated
        ls.session.refresh([document])
        if treated and not document.snapshot:
            _tell(ls, "This file opts out with 'twocents: false' in its front matter.")


async def products(ls: Server, query: str) -> list[ProductJson]:
    """The products like a name, or the most reviewed, under the first folder's settings."""
    return list(map(product_json, await ls.session.products(query, _PRODUCTS)))


async def choices(ls: Server, query: str) -> list[ProductChoice]:
    """The same products, as the rows of a picker."""
    return await ls.session.look_up(lambda workspace: choosing.choices(workspace, query)) or []


async def new_draft(ls: Server, product: str) -> NewDraft:
    """The file name and the text to start a review with. Any name will do."""
    return await ls.session.new_draft(product)


def text(ls: Server, uri: str) -> Posting | None:
    """An open document as plain text, ready to post."""
    document = ls.session.documents.get(uri)
    return posting(document.text) if document else None


COMMANDS: dict[str, Callable[..., object]] = {
    APPLY: apply,
    SHOW_COVERAGE: show_coverage,
    SWITCH_PHRASES: switch_phrases,
    "twocents.server.choices": choices,
    "twocents.server.goToEnd": go_to_end,
    "twocents.server.goodTip": good_tip,
    "twocents.server.ignoreTopic": ignore_topic,
    "twocents.server.markCovered": mark_covered,
    "twocents.server.newDraft": new_draft,
    "twocents.server.notATip": not_a_tip,
    "twocents.server.products": products,
    "twocents.server.restoreTopic": restore_topic,
    "twocents.server.setProduct": set_product,
    "twocents.server.treatAsReview": treat_as_review,
    "twocents.server.undoTipLabel": undo_tip_label,
    WRITE_ABOUT: write_about,
    "twocents.text": text,
}


def _topic(snapshot: View, name: str) -> Topic | None:
    coverage = snapshot.assessment.coverage
    covered = (touched.topic for touched in coverage.covered)
    topics = (*coverage.missing, *coverage.suggestions, *covered)
    return next((topic for topic in topics if topic.name == name), None)


async def _add_topic(ls: Server, snapshot: View, key: str, topic: Topic) -> None:
    if edit := edits.add_topic(snapshot, key, topic):
        await apply(ls, types.WorkspaceEdit({snapshot.uri: [edit]}))
    else:
        _tell(
            ls,
            f"Add {topic.name} to {key} by hand: the front matter is broken, or shares that list.",
        )


async def _label(ls: Server, step: Awaitable[None]) -> None:
    try:
        await step
    except (TwocentsError, OSError) as error:
        ls.show_warning(str(error))


def _tell(ls: Server, message: str) -> None:
    ls.show(types.MessageType.Info, message)
