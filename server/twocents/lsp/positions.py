"""The one place where the core's offsets meet the protocol's positions."""

from bisect import bisect_right
from functools import cached_property

from lsprotocol.types import Position, Range, TextEdit

from twocents.text.lines import LINE_END, line_starts
from twocents.text.span import Span


class Positions:
    """Converts for one text, in the encoding that was agreed with the editor."""

    def __init__(self, text: str, encoding: str) -> None:
        self._text = text
        self._encoding = encoding

    @cached_property
    def newline(self) -> str:
        """The line break that the text uses."""
        found = LINE_END.search(self._text)
        return found.group() if found else "\n"

    def line(self, offset: int) -> Span:
        """The line around an offset, without its break."""
        return self._line(bisect_right(self._starts, offset) - 1)

    def position(self, offset: int) -> Position:
        """An offset beyond its line's end, or the text's, gives that end."""
        number = bisect_right(self._starts, offset) - 1
        start, end = self._line(number)
        return Position(number, self._units(self._text[start : min(offset, end)]))

    def range(self, span: Span) -> Range:
        """The range of a span."""
        return Range(self.position(span.start), self.position(span.end))

    def edit(self, span: Span, text: str) -> TextEdit:
        """Replaces a span, with the document's own line breaks."""
        return TextEdit(self.range(span), text.replace("\n", self.newline))

    def offset(self, position: Position) -> int:
        """A position inside a character gives its start; one beyond a line, the line's end."""
        if position.line >= len(self._starts):
            return len(self._text)
        start, end = self._line(position.line)
        return (
            start
            - 1
            + bisect_right(
                range(start, end + 1),
                position.character,
                key=lambda stop: self._units(self._text[start:stop]),
            )
        )

    def span(self, place: Range) -> Span:
        """The span of a range."""
        return Span(*sorted((self.offset(place.start), self.offset(place.end))))

    @cached_property
    def _starts(self) -> list[int]:
        return line_starts(self._text)

    def _line(self, number: int) -> Span:
        start = self._starts[number]
        if number + 1 == len(self._starts):
            return Span(start, len(self._text))
        after = self._starts[number + 1]
        return Span(start, after - (2 if self._text.endswith("\r\n", start, after) else 1))

    def _units(self, text: str) -> int:
        if self._encoding == "utf-32" or text.isascii():
            return len(text)
        if self._encoding == "utf-8":
            return len(text.encode("utf-8", "surrogatepass"))
        return len(text.encode("utf-16-le", "surrogatepass")) // 2
