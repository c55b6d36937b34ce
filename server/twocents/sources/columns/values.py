"""A cell as text, a rating or a count of votes, however it was written."""

import math
import re

# What databases and data frames write for no value, and spreadsheets for a failed formula.
_MISSING = re.compile(
    r"nan|null|#?n/a|\\n|<na>|undefined|#(?:div/0|value|ref|num|null|spill|calc)!|#name\?|err:\d{3}",
    re.IGNORECASE,
)
_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_RATING = re.compile(
    r"(?<![\d.,-])(\d{1,3}(?:[.,]\d{1,16})?)(?!\d)(?: ?(?:stars? )?(?:/|out of|of) ?(\d{1,3}))?"
)
_VOTES = re.compile(r"(?<![\d-])(\d{1,3}(?:[,.'’\s]\d{3})+(?!\d)|\d{1,9})")
_MOST_VOTES = 10**9
_DATE = re.compile(
    r"(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|1\d{9})|.*\b[a-z]{3}.*\b(?:19|20)\d\d\b|.* ago$", re.I
)
STARS = 5


def text_of(value: object) -> str:
    """A cell's text, or "" if it has none. A list is taken for paragraphs."""
    if isinstance(value, str):
        return "" if len(value) < 10 and _MISSING.fullmatch(value.strip()) else value
    if isinstance(value, list):
        return "\n".join(item for item in value if isinstance(item, str))
    if value is None or isinstance(value, bool | dict):
        return ""
    if isinstance(value, float):
        # A spreadsheet holds the id 767 as 767.0.
        return str(int(value) if value.is_integer() else value) if math.isfinite(value) else ""
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def rating_of(value: object) -> float | None:
    """A rating as given, or out of five where it states its scale: "8/10" is 4."""
    if value is None:
        return None
    if isinstance(value, int | float) and not isinstance(value, bool):
        return abs(float(value)) if 0 <= value <= 100 else None
    text = text_of(value)[:100].strip().lower().replace("．", ".")
    if match := _RATING.search(text):
        given = float(match[1].replace(",", "."))
        best = int(match[2] or 0)
        return round(given * STARS / best, 2) if best and given <= best else rating_of(given)
    stars = text.count("★") + text.count("⭐") or _WORDS.get(text.partition(" ")[0])
    return stars + 0.5 * ("½" in text) if stars else None


def is_date(text: str) -> bool:
    """Whether a short text is a date or a time stamp."""
    return bool(_DATE.match(text))


def votes_of(value: object) -> int | None:
    """How many found a review helpful. Of a pair, "[13, 14]", that is the first."""
    if isinstance(value, list):
        value = value[0] if value else None
    if value is None:
        return None
    if isinstance(value, int | float) and not isinstance(value, bool):
        return int(value) if 0 <= value < _MOST_VOTES else None
    text = text_of(value)[:100].strip().lower()
    if text.startswith(("[", "(")):
        text = text.partition(",")[0]
    if match := _VOTES.search(text):
        return min(int(re.sub(r"\D", "", match[1])), _MOST_VOTES - 1)
    return _WORDS.get(text.partition(" ")[0])
