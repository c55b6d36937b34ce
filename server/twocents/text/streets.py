"""Street addresses. Past reviews keep theirs, which are nearly always a shop's or a hotel's."""

import re
from functools import cache

from twocents.paths import PACKAGE, read_lines
from twocents.text.span import Span


def street_addresses(text: str) -> list[Span]:
    """Each house number with its street, such as "12b Mill Lane"."""
    return [Span(*found.span()) for found in _pattern().finditer(text)]


@cache
def _pattern() -> re.Pattern[str]:
    endings = "|".join(" ".join(read_lines(PACKAGE / "text" / "streets.txt")).split())
    name = r"(?:[A-Z][a-z'’]++|[NSEW]\.?|\d++(?:st|nd|rd|th))"
    # "A 5 Minute Drive" and "a 2 TB Hard Drive" are no addresses.
    article = r"(?<!\b[Aa] )(?<!\b[Aa]n )(?<!\b[Tt]he )"
    return re.compile(
        rf"(?<![\w$£€.,/-]){article}\d{{1,5}}[a-zA-Z]?,?(?:\s{name}){{1,3}}\s(?i:{endings})\b"
    )
