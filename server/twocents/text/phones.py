"""Finds phone numbers among a text's digits, by the numbering plans in `phonenumbers`."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from twocents.text.span import Span

# Where English reviews are written, so that a number needs no country code.
_REGIONS = ("US", "GB", "IN", "AU", "NZ", "IE", "ZA", "PH")
_RUN = re.compile(r"(?:\(?\+ ?|\()?\d(?:[ ()./-]{0,3}+\d){6,}+")
_GROUP = re.compile(r"[(+]*+ ?\d++")
_EXTENSION = re.compile(r" ?(?:x|ext\.? ?)\d{1,5}\b", re.IGNORECASE)
# These are private even if they are mistyped, or are no longer given out.
_SHAPED = re.compile(
    r"""\(?(?:\+|0[1-9]|00[1-9])[^/]* | \(\d{3}\)\ ?\d{7}
    | (?:1[ .-]?)?\(?\d{3}[ .)/-]{1,3}\d{3}[ .-]{1,3}\d{4}""",
    re.VERBOSE,
)
_DATE = r"(?:\d\d?[./-]\d\d?[./-](?:\d\d){1,2}|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?)"
_RANGE = r"(?:19|20)\d\d ?[-/] ?(?:19|20)\d\d|\d{1,3}0 ?- ?\d\d00"
_DATE_OR_RANGE = re.compile(rf"\(?(?:{_DATE}|{_RANGE})")
# A date or a decimal, unless it is a French number: 01.23.45.67.89.
_MEASURE = re.compile(rf"(?!0\d(?:\.\d\d){{4}}$)(?:{_DATE}(?!\d)|\d+\.\d\d?(?![\d.]))")
# Two numbers of one length that start alike, or are both round: 67000 - 67007, 10000-15000.
_FROM_TO = re.compile(r"([1-9]\d)(\d{3,5}) ?- ?\1(\d{3,5})|[1-9]\d{0,3}000 ?- ?[1-9]\d{0,3}000")
# A catalogue's grouping, in which a number has to be a real one: 099-0502-000.
_CATALOGUED = re.compile(r"0\d\d[ -]\d{4}[ -]\d{3}")
_ALL_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_FEWEST = 7
_ENOUGH = b"0" * _FEWEST
# Fewer digits than this are a phone number only where the words before them say so.
_FEWEST_ALONE = 9
_MOST = 15
_MOST_GROUPS = 7
# The plans take a millisecond over ten digits, so past this many in a text the shape alone tells.
_MOST_LOOKED_UP = 1_000
_NATIONAL = range(10, 12)


def has_enough_digits(text: str) -> bool:
    """Whether there can be a run, told ten times as quickly as by looking for one."""
    zeros = text.encode("ascii", "replace").translate(_ALL_ZEROS)
    return zeros.count(b"0") >= _FEWEST and _ENOUGH in zeros.translate(None, b" ()./-")


def digit_runs(text: str) -> list[Span]:
    """Each run of enough digits for a phone number, other than a date or a range."""
    return [
        Span(*run.span()) for run in _RUN.finditer(text) if not _DATE_OR_RANGE.fullmatch(run[0])
    ]


def is_crowded(runs: Iterable[Span]) -> bool:
    """Whether a text has too many digits for each run to be looked up."""
    return sum(end - start for start, end in runs) > _MOST_LOOKED_UP


def phones_in(text: str, run: Span, announced: bool, crowded: bool) -> Iterator[Span]:
    """The numbers in a run, which is `announced` by a word such as "call".

    A run may hold two, or go on past one: "555 010 0199. 5 stars".
    """
    groups = [group.span() for group in _GROUP.finditer(text, *run)]
    gaps = [text[left[1] : right[0] + 1] for left, right in pairwise(groups)]
    # A number starts or ends at a wide gap, or one group from the run's edge.
    breaks = {0, len(groups)} | {
        at
        for at, gap in enumerate(gaps, 1)
        if "/" in gap or ". " in gap or gap[-1] in "(+" or (" " in gap and at in (1, len(gaps)))
    }
    first = 0
    while first < len(groups):
        ends = range(min(len(groups), first + _MOST_GROUPS), first, -1)
        for after in ends if first in breaks else ():
            start, end = groups[first][0], groups[after - 1][1]
            start += text[start] == " " or (text[start] == "(" and ")" not in text[start:end])
            digits = text[start:end]
            whole = after in breaks or (" " in gaps[after - 1] and " " not in gaps[after - 2])
            if whole and ". " not in digits and _is_phone(digits, announced, crowded):
                extension = _EXTENSION.match(text, end)
                yield Span(start, extension.end() if extension else end)
                breaks.add(after)
                first = after - 1
                break
        first += 1


def _is_phone(digits: str, announced: bool, crowded: bool) -> bool:
    count = sum(map(str.isdigit, digits))
    if not (_FEWEST if announced else _FEWEST_ALONE) <= count <= _MOST:
        return False
    if _DATE_OR_RANGE.fullmatch(digits) or _MEASURE.match(digits) or _is_range(digits, announced):
        return False
    likely = announced or bool(_SHAPED.fullmatch(digits) and not _CATALOGUED.fullmatch(digits))
    if not likely and digits.count("/") > 1 + digits.startswith("+"):
        return False
    if crowded:
        return likely or count in _NATIONAL
    import phonenumbers

    if likely:
        return any(phonenumbers.is_possible_number_string(digits, region) for region in _REGIONS)
    strict = phonenumbers.Leniency.STRICT_GROUPING
    return any(
        match.raw_string == digits
        for region in _REGIONS
        for match in phonenumbers.PhoneNumberMatcher(digits, region, strict, max_tries=1)
    )


def _is_range(digits: str, announced: bool) -> bool:
    found = _FROM_TO.fullmatch(digits)
    if not found or not found[1]:
        return bool(found)
    return not announced and len(found[2]) == len(found[3]) and found[2] < found[3]
