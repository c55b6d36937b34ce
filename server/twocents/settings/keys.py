"""Every key of the settings, once: its shape, its help and its field.

The shapes are JSON Schema, so the same table checks a file and describes it to editors.
"""

from typing import Any, NamedTuple

from twocents.settings.model import ASPECTS, STRATEGIES
from twocents.settings.rules import LEVELS, RULES

Schema = dict[str, Any]

WRITING_LOG = "writing-log"

_TEXT: Schema = {"type": "string", "minLength": 1}
_TEXTS: Schema = {"type": ["array", "string"], "items": _TEXT, "minLength": 1}
_ID: Schema = {"type": ["string", "integer"], "minLength": 1}


class Key(NamedTuple):
    """`field` is the field of `Settings` that the key sets, if it sets one."""

    field: str
    shape: Schema
    help: str


def _table(properties: dict[str, Schema], **more: Any) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False, **more}


def _described(keys: dict[str, Key]) -> dict[str, Schema]:
    return {name: {"description": key.help, **key.shape} for name, key in keys.items()}


_RULE_LEVELS = {
    name: {"description": rule.summary, "enum": list(LEVELS), "default": rule.default}
    for name, rule in RULES.items()
}
_CORPUS_ENTRY = _table(
    {
        "path": {"description": "A file, a folder or a glob.", **_TEXT},
        "columns": {
            "description": 'The file\'s name for each field, such as text = "Body".',
            "type": "object",
            "additionalProperties": _TEXT,
        },
        "product": {"description": "The product of reviews that name none.", **_ID},
        "category": {"description": "The category of these reviews.", **_TEXT},
    },
    type=["string", "object"],
    required=["path"],
    minLength=1,
)

# These can be overridden by category, and by path.
BY_CATEGORY = {
    "must-cover": Key("must_cover", _TEXTS, "Topics that every review has to cover."),
    "ignore-topics": Key("ignore_topics", _TEXTS, "Topics that are neither suggested nor scored."),
    "min-coverage": Key(
        "min_coverage",
        {"type": "integer", "minimum": 0, "maximum": 100},
        "The score, from 0 to 100, below which low-coverage is reported.",
    ),
    "suggestions": Key(
        "suggestions",
        {"type": "integer", "minimum": 0, "maximum": 10, "default": 3},
        "How many open topics missing-topic reports at a time.",
    ),
    "rules": Key("severities", _table(_RULE_LEVELS), "The severity of each rule, or off."),
    "locked": Key(
        "locked",
        {"type": "array", "items": {"enum": list(RULES)}},
        "Rules that a draft cannot silence.",
    ),
}
# These can be overridden by path alone, since they are needed before the category is known.
BY_PATH = {
    "product": Key("default_product", _ID, "The product of drafts that name none."),
    "category": Key("default_category", _TEXT, "The category of drafts that name none."),
    "product-key": Key(
        "product_keys", _TEXTS, "The front matter key that names the product, such as sku."
    ),
    "strategy": Key(
        "strategy", {"enum": list(STRATEGIES), "default": ASPECTS}, "How topics are chosen."
    ),
    "phrases": Key(
        "phrases",
        {"type": "boolean", "default": False},
        "Suggest noun phrases in place of topics.",
    ),
}
_WHERE = {
    "paths": Key("", _TEXTS, "The drafts that this override is for, as patterns like include's."),
    "categories": Key("", _TEXTS, "The categories that this override is for."),
}
KEYS = {
    "corpus": Key(
        "corpus",
        {"type": ["array", "string"], "items": _CORPUS_ENTRY, "minLength": 1},
        "Files of past reviews, used in place of your library.",
    ),
    "guides": Key("guides", _TEXTS, "Your own guides: files, or folders of them."),
    "labels": Key("labels", _TEXT, "A table of tip labels, which hide tips and refit the model."),
    "include": Key("", _TEXTS, "Documents that are reviews, as .gitignore patterns."),
    "include-where": Key(
        "include_where",
        {"type": "object", "additionalProperties": _TEXTS},
        "Front matter that makes a document a review, such as a layout.",
    ),
    "exclude": Key("", _TEXTS, "Documents that are never reviews, as .gitignore patterns."),
    **BY_CATEGORY,
    **BY_PATH,
    "aliases": Key(
        "aliases",
        {"type": "object", "additionalProperties": _ID},
        "The product that each slug, title, file name or product name stands for.",
    ),
    "baseline": Key("baseline", _TEXT, "The file of findings that check accepts."),
    WRITING_LOG: Key(
        "",
        {"type": "boolean", "default": False},
        "Log topics, counts and times as you write. Only in the settings beside your library.",
    ),
    "overrides": Key(
        "",
        {"type": "array", "items": _table(_described(_WHERE | BY_CATEGORY | BY_PATH))},
        "Settings for some paths or categories.",
    ),
}


def json_schema() -> Schema:
    """The JSON Schema of `twocents.toml`."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "twocents.toml",
        **_table(_described(KEYS)),
    }
