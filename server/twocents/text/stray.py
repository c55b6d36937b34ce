"""Marks that people type in a sentence, and that Markdown would take for markup."""

import re

# Code starts and ends at the edge of a word. Any other lone backtick is an apostrophe: "it`s".
_BACKTICK = re.compile(
    r"`(?<!``)(?:(?<![^\W_]`)(?:[^`\n]|\n(?!\n))++`(?![^\W_]|`)|(?P<stray>(?!`)))"
)
_ACUTE = re.compile(r"(?<=\w)´(?=\w)")
# "~5 hours" is not struck out, and ">10x" at the start of a line is no block quote.
_SIGN = re.compile(r"~(?<!~~)(?!~)|>(?<![^\n]>)(?=[=$£€]?\d)")


def with_apostrophes(text: str) -> str:
    """The text with an apostrophe for each accent that was typed as one."""
    if "`" in text:
        text = _BACKTICK.sub(lambda found: found[0] if found["stray"] is None else "'", text)
    return _ACUTE.sub("'", text) if "´" in text else text


def without_signs(text: str) -> str:
    """The text with a mark that means nothing to Markdown for each "about" or "more than"."""
    return _SIGN.sub("?", text) if "~" in text or ">" in text else text
