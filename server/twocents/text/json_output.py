"""Results as JSON that is safe to print."""

import json


def json_text(value: object, indent: int | None = None) -> str:
    """ASCII, so that no review text can steer a terminal, and with no command for a CI runner."""
    text = json.dumps(value, indent=indent)
    return text.replace("#[", r"\u0023[").replace("#vso[", r"\u0023vso[")
