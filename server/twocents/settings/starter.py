"""The commented settings file that `twocents init` writes."""

import json
from collections.abc import Mapping, Sequence

from twocents.settings.keys import KEYS
from twocents.settings.rules import RULES

_EXAMPLES: dict[str, object] = {
    "corpus": ["data/reviews.jsonl"],
    "include": ["content/reviews/"],
    "include-where": {"layout": "review"},
    "exclude": ["content/reviews/archive/"],
    "product-key": "sku",
    "category": "camera",
    "min-coverage": 40,
    "must-cover": ["price"],
    "ignore-topics": ["delivery"],
    "locked": ["low-coverage", "copied-text"],
}
_MOST_ALIASES = 200


def starter(values: Mapping[str, object], unmatched: Sequence[str]) -> str:
    """The given values, examples of other common keys, and an alias to fill in for each name."""
    lines = ["# Settings for twocents. Paths are relative to this file."]
    for key, example in _EXAMPLES.items():
        value = values.get(key)
        line = f"# {key} = {_toml(example)}" if value is None else f"{key} = {_toml(value)}"
        lines += ["", f"# {KEYS[key].help}", line]
    lines += ["", "# error, warning, info, hint or off. Errors and warnings fail a check."]
    lines += ["# To learn what a rule does: twocents rule NAME", "[rules]"]
    lines += [f'# {name} = "{rule.default}"' for name, rule in RULES.items()]
    lines += ["", f"# {KEYS['aliases'].help}", "[aliases]"]
    names = list(dict.fromkeys(unmatched))[:_MOST_ALIASES] or ["my-first-camera"]
    lines += [f'# {_toml(name)} = "PRODUCT-ID"' for name in names]
    lines += ["", f"# {KEYS['overrides'].help}", "# [[overrides]]"]
    lines += ['# categories = ["camera"]', '# must-cover = ["battery"]']
    return "\n".join(lines) + "\n"


def _toml(value: object) -> str:
    """Numbers, text and lists of text are written alike in JSON and TOML."""
    if isinstance(value, dict):
        pairs = (f"{key} = {json.dumps(each, ensure_ascii=False)}" for key, each in value.items())
        return f"{{ {', '.join(pairs)} }}"
    long = isinstance(value, list) and len(value) > 3
    return json.dumps(value, ensure_ascii=False, indent=4 if long else None).replace("\x7f", " ")
