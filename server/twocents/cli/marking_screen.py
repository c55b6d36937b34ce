"""The screen of `labels mark`, after Figure 1 of the tips paper."""

import textwrap
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    Dimension,
    FormattedTextControl,
    HSplit,
    Layout,
    ScrollOffsets,
    Window,
)

from twocents.errors import TwocentsError
from twocents.labels.marking import Answers, Marking
from twocents.mining.tips.tip import TYPES
from twocents.output import printable
from twocents.review import TipLabel

_WIDEST = 100
_MARGIN = len("> [tip] ")
_KEYS = {
    "↑↓": "move",
    "t": "tip",
    "n": "no tip",
    "Enter": "the rest are no tips",
    "s": "skip review",
    "u": "undo",
    "q": "quit",
}
_DEFINITION = "A tip is short, practical and self-contained advice, not obvious and not an opinion."
_EXTENDS = {"before": "the next tip", "after": "the tip above", "both": "both tips"}


class _Question(NamedTuple):
    text: str
    # By key: what it is called, and what it means.
    choices: Mapping[str, tuple[str, object]]


_ASKED = (
    _Question("What type?", {str(at % 10): (name, name) for at, name in enumerate(TYPES, 1)}),
    _Question(
        "When is it useful?",
        {"b": ("before buying", "before"), "a": ("after buying", "after"), "o": ("both", "both")},
    ),
    _Question("Does it stand alone?", {"y": ("yes", True), "n": ("no", False)}),
)
_EXTENDED = {
    "b": ("the one before", "before"),
    "a": ("the one after", "after"),
    "o": ("both", "both"),
}


class MarkingScreen:
    """Shows a marking, and turns keys into its steps."""

    def __init__(self, marking: Marking, title: str) -> None:
        self._marking = marking
        self._title = printable(title)
        # The answers so far, while the questions about a tip are being asked.
        self._answers: list[Any] | None = None
        self._note = ""
        keys = KeyBindings()
        # Keys that the library binds by itself have to be named to be taken over.
        for key in (Keys.Any, "enter", "c-j", "up", "down", "escape", "backspace", "c-c", "c-d"):
            keys.add(key, eager=True)(self._pressed)
        review = FormattedTextControl(self._review, focusable=True, show_cursor=False)
        parts = [
            Window(FormattedTextControl(self._heading), height=2),
            # It gives way, so that a small terminal still shows every choice.
            Window(
                review,
                height=Dimension(min=1, preferred=1),
                scroll_offsets=ScrollOffsets(2, 6),
                wrap_lines=True,
            ),
            Window(char="─", height=1),
            Window(FormattedTextControl(self._foot), dont_extend_height=True, wrap_lines=True),
        ]
        self._app = Application[None](Layout(HSplit(parts)), key_bindings=keys, full_screen=True)
        self._app.ttimeoutlen = 0.1

    def run(self) -> None:
        """Until the user quits."""
        self._app.run()

    def _pressed(self, event: KeyPressEvent) -> None:
        key, self._note = event.key_sequence[0].key.lower(), ""
        try:
            if key in ("q", Keys.ControlC, Keys.ControlD):
                if not self._app.is_done:
                    self._app.exit()
            elif self._answers is None:
                self._command(key)
            else:
                self._answer(key, self._answers)
        except (TwocentsError, OSError) as error:
            self._note = f"Not saved: {printable(str(error))}"

    def _command(self, key: str) -> None:
        marking = self._marking
        if key == "u":
            self._note = "" if marking.undo() else "Nothing to undo."
        elif marking.sheet:
            match key:
                case "j" | Keys.Down:
                    marking.move(1)
                case "k" | Keys.Up:
                    marking.move(-1)
                case "t" | " ":
                    self._answers = []
                case "n":
                    marking.mark(None)
                case "s":
                    marking.skip()
                case Keys.Enter | Keys.ControlJ:
                    marking.finish()

    def _answer(self, key: str, answers: list[Any]) -> None:
        questions = self._questions()
        choices = questions[len(answers)].choices
        if key == Keys.Escape or (key in ("u", Keys.Backspace) and not answers):
            self._answers = None
        elif key in ("u", Keys.Backspace):
            answers.pop()
        elif key in choices or key in (Keys.Enter, Keys.ControlJ):
            answers.append(choices[key][1] if key in choices else None)
            if len(answers) == len(questions):
                self._answers = None
                self._marking.mark(Answers(*answers))

    def _questions(self) -> list[_Question]:
        sides = self._marking.sides()
        possible = {k: c for k, c in _EXTENDED.items() if c[1] in sides or len(sides) > 1}
        extended = _Question("Which sentence extends it?", {"n": ("none", None), **possible})
        return [*_ASKED, extended] if sides else list(_ASKED)

    @property
    def _width(self) -> int:
        return max(2 * _MARGIN, min(self._app.output.get_size().columns - 1, _WIDEST))

    def _heading(self) -> StyleAndTextTuples:
        marking = self._marking
        place = f"Review {marking.at + 1:,} of {len(marking.sheets):,} · " if marking.sheet else ""
        return [("", place), ("bold", self._title)]

    def _review(self) -> StyleAndTextTuples:
        marking = self._marking
        if not marking.sheet:
            return [("", "That was the last review.")]
        shown: StyleAndTextTuples = []
        for at, (text, label) in enumerate(
            zip(marking.sheet.sentences, marking.labels(), strict=True)
        ):
            here = at == marking.cursor
            box = "[   ]" if not label else "[tip]" if label.tip else "[no ]"
            colour = "ansigreen" if label and label.tip else ""
            if here:
                shown.append(("[SetCursorPosition]", ""))
            shown.append((f"bold {colour}", f"{'>' if here else ' '} {box} "))
            shown.append((f"{'bold' if here else ''} {colour}", self._wrapped(text)))
            if label and (said := " · ".join(_details(label))):
                shown.append(("ansicyan", " " * _MARGIN + self._wrapped(said)))
        return shown

    def _wrapped(self, text: str) -> str:
        lines = textwrap.wrap(printable(text), self._width - _MARGIN)
        return f"\n{' ' * _MARGIN}".join(lines) + "\n"

    def _foot(self) -> StyleAndTextTuples:
        if self._answers is None:
            said = self._note or _DEFINITION
            keys = _KEYS if self._marking.sheet else {key: _KEYS[key] for key in "uq"}
        else:
            said, choices = self._questions()[len(self._answers)]
            keys = {key: name for key, (name, _) in choices.items()}
            keys |= {"Enter": "not sure", "Esc": "cancel"}
        shown: StyleAndTextTuples = [("", textwrap.fill(said, self._width))]
        used = self._width
        for key, name in keys.items():
            length = len(f"{key} {name}   ")
            if used + length > self._width:
                shown.append(("", "\n"))
                used = 0
            shown += [("bold ansicyan", key), ("", f" {name}   ")]
            used += length
        return shown


def _details(label: TipLabel) -> Iterator[str]:
    if label.type:
        yield label.type
    if label.timing:
        yield f"{'before or after' if label.timing == 'both' else label.timing} buying"
    if label.standalone is not None:
        yield "stands alone" if label.standalone else "needs context"
    if label.extends in _EXTENDS:
        yield f"extends {_EXTENDS[label.extends]}"
