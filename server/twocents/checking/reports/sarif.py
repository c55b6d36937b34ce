"""`--format sarif`: SARIF 2.1.0, as GitHub's code scanning reads it."""

import os
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from twocents.checking.reports.identity import fingerprinted, repository_path
from twocents.checking.result import Report
from twocents.output import json_text
from twocents.settings.rules import RULES, rule_page

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_LEVELS = {"error": "error", "warning": "warning", "info": "note", "hint": "note", "off": "note"}


def render(reports: Sequence[Report]) -> str:
    """One run, with every rule described."""
    driver = {"name": "twocents", "version": version("twocents"), "rules": list(map(_rule, RULES))}
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [result for report in reports for result in _results(report)],
    }
    return json_text({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(name: str) -> dict[str, object]:
    default, summary = RULES[name]
    page = rule_page(name).read_text(encoding="utf-8")
    return {
        "id": name,
        "shortDescription": {"text": summary},
        "fullDescription": {"text": " ".join(page.split("\n\n")[1].split())},
        "help": {"text": page, "markdown": page},
        "defaultConfiguration": {"enabled": default != "off", "level": _LEVELS[default]},
    }


def _results(report: Report) -> Iterator[dict[str, object]]:
    path = repository_path(report, "GITHUB_WORKSPACE")
    uri = Path(path).as_uri() if Path(path).is_absolute() else quote(os.fsencode(path))
    for found, fingerprint in fingerprinted(report, path):
        region = {
            "startLine": found.line,
            "startColumn": found.column,
            "endLine": found.end_line,
            "endColumn": found.end_column,
        }
        yield {
            "ruleId": found.rule,
            "ruleIndex": list(RULES).index(found.rule),
            "level": _LEVELS[found.severity],
            "message": {"text": _literal(found.message)},
            "locations": [
                {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
            ],
            "partialFingerprints": {"twocents/v1": fingerprint},
        }


def _literal(message: str) -> str:
    """In a SARIF message, braces are placeholders and square brackets are links."""
    escaped = message.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
    return escaped.replace("{", "{{").replace("}", "}}")
