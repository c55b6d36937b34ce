"""Comments that silence a rule, such as `<!-- twocents: ignore copied-text -->`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from twocents.assess.assessment import Finding
from twocents.drafts.draft import Draft, Value
from twocents.settings.model import Settings
from twocents.text.span import Span

# "disable" is what most other linters call it.
VERBS = ("ignore", "ignore-next", "disable", "disable-next")

# What follows " -- " is the writer's reason.
_DIRECTIVE = re.compile(
    r"(?:<!--|%%|\{/\*|\{#)\s*+twocents(?:\s*+:\s*+|-|\s++(?=ignore|disable))"
    r"([\w-]+?)(?![\w]|-\w)((?:[\s,=:]++\w(?:\w|-\w)*+)*+)"
)
_NAME = re.compile(r"[\w-]+")
_PARAGRAPH = re.compile(r"\s*+(?:.++\n?(?![ \t]*+\r?\n))*+.*")


class Directive(NamedTuple):
    """A comment's verb, the rules that it names, and where the comment ends."""

    verb: Value
    rules: tuple[Value, ...]
    end: int


def directives(draft: Draft) -> Iterator[Directive]:
    """The draft's comments that speak to twocents."""
    for start, end in draft.comments:
        if found := _DIRECTIVE.match(draft.text, start, end):
            names = _NAME.finditer(draft.text, *found.span(2))
            rules = tuple(Value(name.group(), Span(*name.span())) for name in names)
            yield Directive(Value(found.group(1), Span(*found.span(1))), rules, end)


class Silence:
    """Which findings a draft's comments silence."""

    def __init__(self, draft: Draft, settings: Settings) -> None:
        self._reach: dict[str, list[Span]] = {}
        paragraph = Span(0, 0)
        for verb, rules, end in directives(draft):
            reach = Span(0, len(draft.text) + 1)
            if verb.text.endswith("-next"):
                if end >= paragraph.end and (found := _PARAGRAPH.match(draft.text, end)):
                    paragraph = Span(*found.span())
                reach = Span(end, paragraph.end)
            for rule in rules if verb.text in VERBS else ():
                if rule.text not in settings.locked:
                    self._reach.setdefault(rule.text, []).append(reach)

    def covers(self, finding: Finding) -> bool:
        """Whether a comment silences this finding."""
        return any(a <= finding.span.start < b for a, b in self._reach.get(finding.rule, ()))
