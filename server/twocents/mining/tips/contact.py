"""Finds links, e-mail addresses and phone numbers, which a tip must never pass on."""

import re
import unicodedata

_DOT = r"(?:\s?[(\[{]\s?(?:dot|\.)\s?[)\]}]\s?|\sdot\s)"
_LINK = re.compile(
    rf"""://|\bwww\b|\bhttps?\b|\b(?:mailto|tel):|\]\(
    # Reviewers often leave out the space before a new sentence, so a capital counts only in a
    # well-known ending or before a path.
    | \w\.[a-z]{{2,}}/\w
    | \w\.(?:com|org|net|edu|gov|biz|info|xyz|io|ly|uk|ca|de|fr|eu|au|ru|cn|co|tv)\b
    | \w\.(?-i:[a-z]{{2,24}})\b(?<!\.etc)
    | \w\s\.\s?(?:com|org|net)\b | \w\.\s(?:com|org)\b
    | \w{_DOT}(?:com|org|net|co|edu|gov|info|io)\b
    | \b\d{{1,3}}(?:\.\d{{1,3}}){{3}}\b""",
    re.VERBOSE | re.IGNORECASE,
)
_ADDRESS = re.compile(r"\w@[^\W\d]|\w@\w+\.\w|(?<!\w)@[^\W\d]|[(\[{]at[)\]}]", re.IGNORECASE)
_DIGITS = re.compile(r"\d(?:[\s().\-–—‐‑/]{0,3}\d){6,}")
_LETTERED_NUMBER = re.compile(r"\b8(?:00|33|44|55|66|77|88)\)?[-.\s]\d{0,3}-?[A-Z][A-Z\d-]{3,}")
# Runs of digits that are a range, such as 2007-2009 or 1000-1500, or a date.
_NO_PHONE = re.compile(
    r"(?:19|20)\d\d\s?[-–/]\s?(?:19|20)\d\d|\d{1,3}0\s?[-–]\s?\d{2}00|\d\d?/\d\d?/\d{4}"
)


def holds_contact(text: str) -> bool:
    """Whether a text holds a way to reach someone. In doubt it does: other tips will do."""
    if not text.isascii():
        folded = unicodedata.normalize("NFKC", text)
        text = "".join(c for c in folded if unicodedata.category(c) != "Cf")
    return bool(
        _LINK.search(text)
        or _ADDRESS.search(text)
        or _LETTERED_NUMBER.search(text)
        or any(not _NO_PHONE.fullmatch(run) for run in _DIGITS.findall(text))
    )
