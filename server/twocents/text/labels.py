"""Joins each heading, label and question to the sentence beneath it, and drops repeats."""

from bisect import bisect_right

from twocents.text.markdown import LABEL_END, Heading
from twocents.text.markup import blanked
from twocents.text.sentences import sentence_spans
from twocents.text.span import Span

_LONGEST_LABEL = 30
# The level of a label that is not a heading, and of a question.
_PLAIN, _QUESTION = -1, -2


def labelled_sentences(text: str, prose: str, headings: list[Heading]) -> tuple[str, list[Span]]:
    """The prose with `LABEL_END` after each label, and its distinct sentences."""
    sentences: list[Span] = []
    label_ends = []
    seen = set()
    starts = [heading.span.start for heading in headings]
    last_level = 0
    heads = False
    for span in sentence_spans(prose):
        start, end = span
        at = bisect_right(starts, start)
        in_heading = at and start < headings[at - 1].span.end
        level = headings[at - 1].level if in_heading else _label_level(text, span)
        said = " ".join(prose[start:end].lower().rstrip(".!?").split())
        repeated = said in seen
        seen.add(said)
        if not repeated:
            if level and (prose[end - 1] in ":?" or prose[end : end + 1].isspace()):
                end += prose[end - 1] not in ":?"
                label_ends.append((end - 1, end))
            sentences.append(Span(sentences.pop().start if heads and not level else start, end))
        # The last of a stack of empty headings does not head whatever happens to follow.
        heads = level not in (0, last_level) and not repeated
        last_level = level
    return blanked(prose, label_ends, LABEL_END), sentences


def _label_level(text: str, span: Span) -> int:
    """0 unless the sentence is a question, or a line such as "Battery:" or "**Battery**"."""
    start, end = span
    if text[end - 1] == "?":
        return _QUESTION
    marked = text[end - 1] == ":" or text.startswith(("**", "__"), end)
    return _PLAIN if marked and end - start <= _LONGEST_LABEL else 0
