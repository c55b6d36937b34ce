"""Knows a writer's own draft when it is pasted without its front matter."""

import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from twocents.drafts.draft import has_review_name
from twocents.files import decode
from twocents.sources import limits
from twocents.sources.transport.locations import is_draft
from twocents.text.front_matter import read_front_matter
from twocents.text.markdown import to_prose

# `twocents new` and the editors put their questions in comments.
_PROMPT = re.compile(r"^ *<!--[^<>]*\?\s*-->", re.MULTILINE)
_MOST_FILES = 2_000


def is_own_draft(text: str) -> bool:
    """Whether a text has a draft's questions, or is most of a draft in the working folder.

    A smaller part may be a past review that the draft quotes or copies.
    """
    if len(text) > limits.REVIEW_CHARACTERS:
        return False
    if _PROMPT.search(text):
        return True
    pasted = _letters(text)
    with suppress(OSError):
        drafts = (path for path in Path().iterdir() if is_draft(path.name))
        written = map(_written, islice(drafts, _MOST_FILES))
        return bool(pasted) and any(pasted in w and 2 * len(pasted) > len(w) for w in written)
    return False


def _written(path: Path) -> str:
    """The letters of a draft's prose. A file that is no draft has none."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= limits.REVIEW_CHARACTERS:
            text = decode(path.read_bytes())
            matter = read_front_matter(text)
            if matter or has_review_name(path):
                return _letters(text[matter.span.end if matter else 0 :])
    return ""


def _letters(markdown: str) -> str:
    return "".join(filter(str.isalpha, to_prose(markdown, indented_code=False).text))
