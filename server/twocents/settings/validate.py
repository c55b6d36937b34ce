"""Checks settings against their schema, with messages that say what was probably meant."""

from typing import Any

from twocents.errors import TwocentsError
from twocents.settings.keys import KEYS, Schema
from twocents.text.phrasing import did_you_mean

_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "string": ((str,), "text in quotes"),
    "integer": ((int,), "a whole number"),
    "boolean": ((bool,), "true or false"),
    "array": ((list, tuple), "a list"),
    "object": ((dict,), "a table"),
}


def validate(value: Any, schema: Schema, where: str = "") -> None:
    """Raises for the first thing that does not fit. `where` is the value's dotted key."""
    if "enum" in schema:
        if value not in schema["enum"]:
            hint = did_you_mean(str(value), schema["enum"])
            raise TwocentsError(f"'{where}' cannot be {value!r:.80}. {hint}")
        return
    names = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    if not any(type(value) in _TYPES[name][0] for name in names):
        expected = " or ".join(_TYPES[name][1] for name in names)
        raise TwocentsError(f"'{where}' should be {expected}, not {value!r:.80}")
    if isinstance(value, dict):
        _validate_table(value, schema, where)
    elif isinstance(value, list | tuple):
        for number, item in enumerate(value, 1):
            validate(item, schema["items"], f"{where}[{number}]")
    elif isinstance(value, str):
        if not value.strip() or "\0" in value:
            raise TwocentsError(f"'{where}' cannot be {value!r:.80}")
    elif "minimum" in schema and not schema["minimum"] <= value <= schema["maximum"]:
        limits = f"from {schema['minimum']} to {schema['maximum']}"
        raise TwocentsError(f"'{where}' should be {limits}, not {value}")


def _validate_table(table: dict[str, Any], schema: Schema, where: str) -> None:
    known = schema.get("properties", {})
    for name, value in table.items():
        if inner := known.get(name, schema["additionalProperties"]):
            validate(value, inner, f"{where}.{name}".lstrip("."))
            continue
        hint = did_you_mean(str(name), known)
        if name in KEYS:
            hint = "It belongs at the top of the file, above every [table]."
        what = "rule" if where.endswith("rules") else "key"
        raise TwocentsError(f"unknown {what} '{name}'{where and f' in {where}'}. {hint}")
    for name in schema.get("required", ()):
        if name not in table:
            raise TwocentsError(f"'{where}' needs a '{name}'")
