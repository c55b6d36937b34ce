"""Takes customers' contact details and order numbers out of review text."""

import re

from twocents.review import Review

_EMAIL = re.compile(r"(?<![\w.+%-])[\w.+%-]++@(?:[\w-]++\.)+[A-Za-z]{2,}+")
_ORDER = re.compile(
    r"""\b((?:order|invoice|booking|reservation|confirmation|tracking|ticket|case|account|serial
            |ref(?:erence)?|rma)
        (?:\ (?:number|no|num|id|code|ref(?:erence)?))?(?:\ (?:is|was))?[\ .:(]{0,3})
    (?:\#\ ?(?=[A-Z-]{0,8}\d)[A-Z\d-]{3,}+ | (?=(?:[A-Z-]{0,8}\d){5})[A-Z\d][A-Z\d-]++
      | (?<=[:]\ )(?=(?:[A-Z-]{0,8}\d){2})[A-Z\d-]{5,}+ )
    | (?<![\w-])(?:\d{3}-\d{7}-\d{7}|1Z[A-Z\d]{16}|\#\d{4,}+)(?!\w)""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(r"(?<![\w$£€₹+.,/-])[+(]{0,2}\d[\d ().-]{5,22}\d(?!\w|[,/]\d)")
_PHONE = re.compile(
    r"""\(?\+.* | \(?0\d.* | \d{9,} | \d{5}[ -]\d{5} | \d{4}(?:[ -]\d{4}){3}
    | (?:1[ .-]?)?\(?\d{3}\)?[ .-]{0,2}\d{3}[ .-]?\d{4} | 1800[ -]\d{3}[ -]\d{3,4}""",
    re.VERBOSE,
)
# A local number looks like a range, "300-1000", so it needs a word that says what it is.
_LOCAL_PHONE = re.compile(
    r"\b((?:call|phone|tel|text|ring|mobile|cell|whatsapp|number)\b[a-z .:]{1,16})"
    r"\d{3,4}[ .-]?\d{4}(?![\w-])",
    re.IGNORECASE,
)
_DATE = re.compile(r"\d\d[.-]\d\d[.-]\d{2,4}(?!\d)(?![.-]\d\d[.-]\d\d$)")
_FEWEST_PHONE_DIGITS = 8


def redact(review: Review) -> Review:
    """The review with a mark in place of each e-mail address, phone number and order number."""
    return review._replace(text=_redacted(review.text), title=_redacted(review.title))


def without_emails(text: str) -> str:
    """The text with a mark in place of each e-mail address."""
    return _EMAIL.sub("[e-mail]", text)


def _redacted(text: str) -> str:
    text = _ORDER.sub(r"\1[number]", without_emails(text))
    return _LOCAL_PHONE.sub(r"\1[phone]", _NUMBER.sub(_phone, text))


def _phone(match: re.Match[str]) -> str:
    """A run of digits may go on past the number: "555 010 0199. 5 stars"."""
    run = match[0]
    if run.startswith("(") and ")" not in run:
        opening, run = "(", run[1:]
    else:
        opening = ""
    sentence = run.partition(". ")[0]
    for number in (sentence, sentence.rpartition(" ")[0]):
        long_enough = sum(map(str.isdigit, number)) >= _FEWEST_PHONE_DIGITS
        if long_enough and _PHONE.fullmatch(number) and not _DATE.match(number):
            return f"{opening}[phone]{run[len(number) :]}"
    return match[0]
