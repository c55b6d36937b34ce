"""Code actions."""

from collections.abc import Iterator

from lsprotocol import types

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import anchor
from twocents.lsp import edits
from twocents.lsp.diagnostics import diagnostics
from twocents.lsp.features.categories import SEARCH_CATEGORY
from twocents.lsp.features.commands import APPLY, SWITCH_PHRASES, WRITE_ABOUT
from twocents.lsp.markup import reviews_of
from twocents.lsp.server import Server
from twocents.lsp.view import View
from twocents.output import printable
from twocents.text.phrasing import shortened

_FIX = types.CodeActionKind.QuickFix
_FOR_LOW_COVERAGE = 3
# The experimental capability of an editor that wants the cursor put beneath a new prompt.
_MOVES_CURSOR = "twocentsMovesCursor"


def actions(
    ls: Server, params: types.CodeActionParams
) -> list[types.CodeAction | types.Command] | None:
    """The fixes for the findings on the lines of the range, then those for the whole draft."""
    snapshot = ls.snapshot(params.text_document.uri)
    if snapshot is None or not {_FIX, ""}.intersection(params.context.only or [_FIX]):
        return None
    lines = snapshot.positions
    start, end = lines.span(params.range)
    # A paragraph is one line, so this keeps the fixes in reach without aiming at an underline.
    first, last = lines.line(start).start, lines.line(end).end
    near = [f for f in snapshot.assessment.findings if f.span.start <= last and first <= f.span.end]
    aimed = [f for f in near if f.span.start <= end and start <= f.span.end]
    # What is about the whole draft can be acted on from anywhere in it.
    near += [f for f in snapshot.assessment.findings if f.span == anchor(snapshot.draft)]
    automatic = params.context.trigger_kind == types.CodeActionTriggerKind.Automatic
    experimental = ls.supports("experimental")
    by_command = isinstance(experimental, dict) and bool(experimental.get(_MOVES_CURSOR))
    findings = aimed if automatic else aimed + near
    offered = [fix for finding in findings for fix in _fixes(snapshot, finding, by_command)]
    # An editor that asks by itself would show a light bulb on every line.
    matter = snapshot.draft.front_matter
    if not automatic or aimed or (matter and start <= matter.end):
        offered += _for_draft(snapshot)
    distinct: dict[str, types.CodeAction] = {}
    for action in offered:
        if action.edit or action.command:
            distinct.setdefault(action.title, action)
    if ls.supports("text_document.code_action.code_action_literal_support"):
        # Clients built on lsprotocol misread an action that holds a command, so it goes bare,
        # unless the editor sorts by kind.
        bare = not (params.context.only or by_command)
        return [a.command if a.command and bare else a for a in distinct.values()]
    return [_as_command(action) for action in distinct.values()]


def _as_command(action: types.CodeAction) -> types.Command:
    """For editors that know only commands."""
    return action.command or types.Command(action.title, APPLY, arguments=[action.edit])


def _fixes(snapshot: View, finding: Finding, by_command: bool) -> Iterator[types.CodeAction]:
    subject, coverage = snapshot.assessment.subject, snapshot.assessment.coverage
    topics = [finding.topic] if finding.topic else []
    if finding.rule == "low-coverage":
        topics = list(coverage.suggestions[:_FOR_LOW_COVERAGE])
    for topic in topics:
        prompt, _ = edits.prompt(snapshot, topic)
        action = _action(snapshot, f"Write about {topic.name}", prompt, finding)
        # An edit cannot move the cursor.
        if by_command or not prompt:
            arguments = [snapshot.uri, topic.name]
            action.edit, action.command = (
                None,
                types.Command(action.title, WRITE_ABOUT, arguments=arguments),
            )
        yield action
    if about := finding.topic:
        if about.name not in snapshot.assessment.settings.must_cover:
            edit = edits.add_topic(snapshot, "covered", about)
            yield _action(snapshot, f"I covered this: {about.name}", edit, finding)
        if about.name not in subject.must_cover:
            edit = edits.add_topic(snapshot, "ignore-topics", about)
            yield _action(snapshot, f"Ignore {about.name}", edit, finding)
    if finding.rule == "unknown-product":
        for product in subject.candidates:
            name = shortened(product.title)
            title = f"Choose {name} ({product.id}, {reviews_of(product)})"
            yield _action(snapshot, title, edits.set_product(snapshot, product.id), finding)


def _for_draft(snapshot: View) -> Iterator[types.CodeAction]:
    subject = snapshot.assessment.subject
    guessed = [subject.guide] if subject.inferred and subject.category_from else []
    for guide in (*guessed, *subject.category_candidates):
        edit = edits.set_key(snapshot, "category", snapshot.draft.category, guide)
        yield _action(snapshot, f"Set the category to {guide}", edit)
    if subject.inferred:
        title = "Search for the category"
        command = types.Command(title, SEARCH_CATEGORY, arguments=[snapshot.uri])
        yield types.CodeAction(title, _FIX, command=command)
    if subject.products:
        title = "Switch to nouns" if subject.phrases else "Switch to phrases"
        command = types.Command(title, SWITCH_PHRASES, arguments=[snapshot.uri])
        yield types.CodeAction(title, _FIX, command=command)


def _action(
    snapshot: View, title: str, edit: types.TextEdit | None, finding: Finding | None = None
) -> types.CodeAction:
    return types.CodeAction(
        title=printable(title),
        kind=_FIX,
        diagnostics=diagnostics(snapshot, [finding]) if finding else None,
        edit=types.WorkspaceEdit({snapshot.uri: [edit]}) if edit else None,
    )
