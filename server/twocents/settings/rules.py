"""Every rule's name, default severity and page. It imports no rule, so the settings can use it."""

from pathlib import Path
from typing import Literal, NamedTuple

from twocents.paths import PACKAGE

Level = Literal["error", "warning", "info", "hint", "off"]
LEVELS: tuple[Level, ...] = ("error", "warning", "info", "hint", "off")


class Rule(NamedTuple):
    """A rule may raise its own default, as `unknown-product` does for a likely typo."""

    default: Level
    summary: str


RULES = {
    "missing-topic": Rule("info", "A topic that is not yet covered."),
    "low-coverage": Rule("warning", "A review that covers too little of what readers look for."),
    "bare-mention": Rule("hint", "A topic that is named with nothing said of it."),
    "bare-verdict": Rule("hint", "A topic that is called good or bad, and no more."),
    "copied-text": Rule("warning", "An unquoted passage taken from a past review."),
    "no-tip": Rule("off", "A review with no practical advice."),
    "personal-details": Rule("info", "A phone number, address or order number."),
    "not-english": Rule("info", "A review in a language whose topics cannot be found."),
    "unknown-product": Rule("info", "A product that the past reviews do not hold."),
    "unknown-category": Rule("info", "A category that no guide knows."),
    "bad-front-matter": Rule("error", "Front matter that cannot be read."),
    "bad-comment": Rule("error", "A twocents comment that cannot be followed."),
}


def rule_page(name: str) -> Path:
    """The Markdown page that explains a rule. It ships in the package."""
    return PACKAGE / "assess" / "rules" / "pages" / f"{name}.md"
