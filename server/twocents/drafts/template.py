"""The text that a new draft starts with."""

import json
import re
import unicodedata
from collections.abc import Sequence
from hashlib import sha256

from twocents.guides.topic import Topic
from twocents.output import printable
from twocents.text.product_names import spelled_out

# What YAML reads as text without quotes, in every site generator.
_PLAIN = re.compile(r"(?!(?:null|true|false|yes|no|on|off)$)[^\W\d_][\w .'()/+-]*(?<! )", re.I)
_LONGEST_STEM = 60
# A name is the same without these.
_PUNCTUATION = re.compile(r"[\w\s!?.,:;'’\"“”()\[\]/|+–—™®-]*")


def draft_template(product: str, category: str | None = None, topics: Sequence[Topic] = ()) -> str:
    """Front matter, and a comment with a question on each topic. It covers nothing by itself."""
    lines = ["---", f"product: {yaml_scalar(product)}"]
    lines += [f"category: {yaml_scalar(category)}"] if category else []
    lines += ["---", ""]
    if topics:
        prompts = (f"  {comment_prompt(topic)}" for topic in topics)
        lines += ["<!-- Readers want to know about:", *prompts, "-->", ""]
    return "\n".join(lines) + "\n"


def comment_prompt(topic: Topic) -> str:
    """A topic and its question, fit to stand in a comment, which two dashes could end."""
    return re.sub("--+", "–", printable(f"{topic.name}: {topic.prompt()}"))


def draft_name(product: str) -> str:
    """A file name that makes the draft a review, and that no other product's draft has."""
    name = spelled_out(unicodedata.normalize("NFC", product).lower().strip())
    stem = "-".join(re.findall(r"[^\W_]+", name))
    if len(stem) > _LONGEST_STEM or not _PUNCTUATION.fullmatch(name) or (name and not stem):
        digest = sha256(name.encode(errors="replace")).hexdigest()
        stem = f"{stem[: _LONGEST_STEM - 9].rstrip('-') or 'draft'}-{digest[:8]}"
    return f"{stem or 'draft'}.review.md"


def yaml_scalar(text: str) -> str:
    """A value for front matter, in quotes if it needs them."""
    text = printable(text).strip()
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)
