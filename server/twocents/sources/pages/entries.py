"""Text copied from a review page, split into reviews.

Sites differ in the order of things, but each opens a review with some of a profile, a rating and a
date. So a review starts where one of those comes round again, and its text is what follows them.
"""

import re
from dataclasses import dataclass, field
from itertools import islice, pairwise, takewhile

from twocents.sources.pages.boilerplate import FREE, Line, helpful_votes
from twocents.sources.pages.doubts import surely_reviewers
from twocents.sources.pages.wording import NAME_WORDS, PROSE_WORDS, is_ended, is_name, judges
from twocents.text.language import STOPWORDS

HEADS = ("profile", "rating", "date")
_LONGEST_TITLE = 130
_LONGEST_FIRST_LINE = 80
# Initials, a name, a town and a room may stand before a review's first known line.
_MOST_NAME_LINES = 5
# Lines that only sites with titles have.
_TITLED = re.compile(
    r"contribution|wrote a review|date of (?:stay|exp|visit)|^reviewed(?: in|:)", re.I
)
_SHELVES = re.compile(r"[a-z\d-]+(?: [a-z\d-]+){0,9}(?: ?\.\.\.more)?")
_DASHES = ("-", "–", "—")
_HAS_NAME = re.compile(r"photo of|wrote a review", re.IGNORECASE)


@dataclass(slots=True)
class Entry:
    """The lines from one review's head to the next, without any reply."""

    lines: list[Line] = field(default_factory=list)
    heads: dict[str, int] = field(default_factory=dict)
    # Whether its text has been seen, so that any head must be the next review's.
    closed: bool = False
    following: Line | None = None
    # The line above its first head.
    above: str = ""
    badged: bool = False

    def is_named(self) -> bool:
        """Whether it has a profile or a badge, which follow the name."""
        return "profile" in self.heads or self.badged

    def rest(self) -> list[Line]:
        """The lines below its heads."""
        return self.lines[max(self.heads.values(), default=-1) + 1 :]

    def opening(self) -> list[int]:
        """Where its free lines are, from its heads to the first button or reply."""
        places = range(len(self.lines) - len(self.rest()), len(self.lines))
        own = takewhile(lambda at: self.lines[at].kind not in ("end", "form", "reply"), places)
        return [at for at in own if self.lines[at].kind == FREE]


def split_entries(lines: list[Line]) -> list[Entry]:
    """The first entry is whatever stands before any head."""
    entries = [Entry(closed=True)]
    reply: list[Line] = []
    for line in _without_badged_names(lines):
        entry = entries[-1]
        if line.kind == "badge":
            entry.badged = True
        elif line.kind == "reply":
            reply, entry.closed = [line], True
            entry.lines.append(line)
        elif reply and (line.kind not in HEADS or _heads_reply(line, reply)):
            reply.append(line)
        elif line.kind in HEADS:
            above, reply = (reply or entry.lines)[-1:], []
            if entry.closed or _comes_round(line, entry):
                entry.following = line
                entries.append(entry := Entry(above=above[0].text if above else ""))
            entry.heads[line.kind] = len(entry.lines)
            entry.lines.append(line)
        else:
            entry.closed = entry.closed or _closes(line, entry)
            entry.lines.append(line)
    return entries


def _without_badged_names(lines: list[Line]) -> list[Line]:
    badged = {
        at - 1
        for at, line in enumerate(lines)
        if line.kind == "badge" and lines[at - 1].kind == FREE and not is_prose(lines[at - 1])
    }
    return [line for at, line in enumerate(lines) if at not in badged]


def _comes_round(line: Line, entry: Entry) -> bool:
    """A profile may take several lines, and a date may be followed by that of an update."""
    if line.kind not in entry.heads:
        return False
    if line.kind == "profile":
        return len(entry.heads) > 1
    return line.kind == "rating" or entry.lines[-1].kind != "date"


def _heads_reply(line: Line, reply: list[Line]) -> bool:
    """Whether this is the reply's own date or portrait."""
    if any(other.kind == "date" for other in reply) or len(reply) > 4:
        return False
    if line.kind == "profile":
        return len(reply) == 1 and line.text.lower().startswith("photo of")
    has_date = re.search(r"\d{4}|\d, | ago|:\s*\S", reply[0].text)
    return line.kind == "date" and not has_date and all(is_name(x.text) for x in reply[1:])


def _closes(line: Line, entry: Entry) -> bool:
    if line.kind == "end":
        return "date" in entry.heads or any(other.kind == FREE for other in entry.lines[-3:])
    # One line straight after the rating or the date may be a title.
    above = entry.lines[-1].kind
    placed = above == "rating" or (
        above == "date" and (is_titled(entry) or not is_ended(line.text))
    )
    return is_prose(line) and not (placed and len(line.text) <= _LONGEST_TITLE)


def row_of(entry: Entry) -> dict[str, object] | None:
    """Its native fields, if it has words that are surely its reviewer's."""
    title, body = title_of(entry), body_of(entry)
    if not body and title and not any(line.kind == "rating" and line.text for line in entry.lines):
        title, body = "", [title]
    if not title and len(body) > 1 and _opens_with_title(body, entry):
        title, *body = body
    if not (body := body if is_amazons(entry) else surely_reviewers(body, _names(entry, body))):
        return None
    return {
        "text": "\n".join(body),
        "title": title,
        "rating": entry.lines[entry.heads["rating"]].rating if "rating" in entry.heads else None,
        "helpful": helpful_votes(line.text for line in entry.lines),
    }


def _names(entry: Entry, body: list[str]) -> list[str]:
    """The lines above its text that may be its reviewer's name."""
    texts = (line.text for line in entry.lines if line.kind in (FREE, "name"))
    above = takewhile(lambda text: text not in body[:1], texts)
    return [text for text in (entry.above, *islice(above, _MOST_NAME_LINES)) if is_name(text)]


def title_of(entry: Entry) -> str:
    """The words beside the rating, or else a line among the heads that cannot be a name."""
    if "rating" in entry.heads and (beside := entry.lines[entry.heads["rating"]].text):
        return beside
    titled = is_titled(entry)
    among = list(pairwise(entry.lines[: max(entry.heads.values(), default=0)]))
    for before, line in reversed(among):
        # Whatever is above the profile or just below it is a name or a town, however it reads.
        if "profile" in (line.kind, before.kind):
            break
        placed = titled and before.kind in ("rating", "date") and not _HAS_NAME.search(before.text)
        if line.kind == FREE and (placed or is_prose(line)):
            return line.text
    return next((line.text for line in entry.lines if line.kind == "title"), "")


def body_of(entry: Entry) -> list[str]:
    """The lines from its heads to the first button, reply or next name."""
    body: list[str] = []
    ended = False
    for line in entry.rest():
        if line.kind == "reply" or (body and line.kind in ("end", "form", "name")):
            break
        ended = ended or line.kind in ("end", "form")
        # After a button, only prose is a review: "Helpful" may have been its title.
        wanted = is_prose(line) or not ended or body
        if wanted and (line.kind == FREE or (body and line.kind == "detail")):
            body.append(line.text)
    else:
        body = _without_names_last(body, entry.following)
    dashed = [text for text in body if text.startswith(_DASHES)]
    if len(dashed) == 1 and _is_byline(dashed[0]):
        body.remove(dashed[0])
    if len(body) > 1 and _is_shelves(body[-1], entry):
        body.pop()
    start = 0
    # The sites that are known to have titles put the name before the heads.
    most = 0 if is_titled(entry) else min(len(body) - 1, _MOST_NAME_LINES)
    while start < most and is_name(body[start]):
        start += 1
    return body[start:]


def _without_names_last(body: list[str], following: Line | None) -> list[str]:
    """With no button to end a review, the next reviewer's name is its last line."""
    end = len(body)
    if end and not (following and _HAS_NAME.search(following.text)):
        surely = following is not None and following.kind == "profile"
        if len(body[-1].split()) <= NAME_WORDS and (surely or (end > 1 and not is_ended(body[-1]))):
            end -= 1
    while end > max(not following, len(body) - _MOST_NAME_LINES) and is_name(body[end - 1]):
        end -= 1
    return body[:end]


def _is_byline(text: str) -> bool:
    """Such as "- Ada Q., | Leeds"."""
    words = re.findall(r"\w[\w.]*", text)
    capitals = sum(word != word.lower() for word in words)
    named = any(word != word.lower() for word in words[1:]) or len(words) == capitals == 1
    return named and len(words) < PROSE_WORDS and 2 * capitals >= len(words) and not judges(text)


def _is_shelves(text: str, entry: Entry) -> bool:
    """Where reviewers have followers, the names of their shelves stand under the text."""
    followed = any(line.kind == "profile" and "follower" in line.text for line in entry.lines)
    return followed and bool(_SHELVES.fullmatch(text)) and STOPWORDS.isdisjoint(text.split())


def _opens_with_title(body: list[str], entry: Entry) -> bool:
    if is_titled(entry):
        # Amazon's title is above its date.
        return len(body[0]) <= _LONGEST_TITLE and not is_amazons(entry)
    # Elsewhere a short line may be the name.
    short = entry.is_named() and len(body[0]) <= min(_LONGEST_FIRST_LINE, len(body[1]))
    return short and not body[0].endswith((".", ":", ","))


def is_amazons(entry: Entry) -> bool:
    """Amazon shows no replies, and puts a button between a review and the next name."""
    dated = "date" in entry.heads and entry.lines[entry.heads["date"]].text.startswith(
        "Reviewed in"
    )
    return dated and any(line.kind == "end" for line in entry.lines)


def is_titled(entry: Entry) -> bool:
    """Whether it is from a site that is known to give each review a title."""
    return any(line.kind != FREE and _TITLED.search(line.text) for line in entry.lines)


def is_prose(line: Line) -> bool:
    """Whether a line is too long for a name or a label."""
    return line.kind == FREE and line.text.count(" ") + 1 >= PROSE_WORDS
