"""Fuzzes drafts, front matter and settings. It needs atheris, which is not a dependency.

uv pip install atheris
python tests/fuzz/fuzz_drafts.py draft|front-matter|settings -max_total_time=60
"""

import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["twocents"]):
    from twocents.api import TwocentsError, check
    from twocents.checking.reports import full, html, junit
    from twocents.settings.keys import KEYS
    from twocents.settings.load import load_settings
    from twocents.settings.rules import RULES

# Each byte stands for a piece of syntax, so that short inputs reach deep.
MARKS = [*"\n\n\n\r\t   #>-*_`~|[](){}:?!.,\"'<=&/\\%é😀•“”\ud800\0\f\u2028\x85\ufeff", "\n\n"]
DRAFT = [
    *MARKS,
    *("zoom ", "Battery ", "price, ", "flash ", "lens ", "is good", "Last ", "2 hours", "How "),
    *("<!--", "-->", "twocents: ignore", "-next ", "no-tip", "<p>", "</p>", "<pre>", "</pre>"),
    *("{{<", ">}}", "{% comment %}", "{% endcomment %}", "{/*", "*/}", "```", "---\n", "1. "),
    *("|-|-|\n", "[^1]", "[x] ", "[!TIP]", "**", "## ", "===\n", "&amp;", "www.a", "import 'a'"),
]
MATTER = [
    *MARKS,
    *("product", "must-cover", "ignore-topics", "category", "title", "params", "twocents", "zoom"),
    *(
        ": ",
        " = ",
        "- ",
        "\n  ",
        "&a ",
        "*a",
        "!!str ",
        "? ",
        "<<",
        "1",
        "---",
        "+++",
        "...",
        '"""',
    ),
]
SETTINGS = [
    *MARKS,
    *(f"\n{key} = " for key in (*KEYS, *RULES, "paths", "categories", "path", "columns")),
    *("\n[rules]", "\n[[overrides]]", "\n[[corpus]]", "\n[aliases]", "\n[tool]", "twocents = "),
    *('"off"', '"camera"', '"**/["', '"!"', '"\\\\"', '"~a"', '"\\u0000"', '["a"]', "[]", "{}"),
    *("1", "true", "1.5", "2024-01-01", "nan"),
]


def spelled(data, pieces):
    return "".join(pieces[byte % len(pieces)] for byte in data)


def assess(text):
    report = check(text, category="camera", path=scratch / "a.md")
    assert len(report.draft.prose) == len(text)
    for finding in report.assessment.findings:
        assert 0 <= finding.span.start <= finding.span.end <= len(text), finding
    for module in (full, html, junit):
        module.render([report]).encode()


def draft(data):
    assess(spelled(data, DRAFT))


def front_matter(data):
    fence = "+++" if len(data) % 3 == 0 else "---"
    assess(f"{fence}\n{spelled(data, MATTER)}\n{fence}\nThe zoom is good.")


def settings(data):
    (scratch / "twocents.toml").write_bytes(spelled(data, SETTINGS).encode("utf-8", "replace"))
    with suppress(TwocentsError):
        hash(load_settings(scratch / "a.md").for_category(("camera",)))


if __name__ == "__main__":
    target = {"draft": draft, "front-matter": front_matter, "settings": settings}[sys.argv.pop(1)]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ["TWOCENTS_HOME"] = folder
        atheris.Setup(sys.argv, target)
        atheris.Fuzz()
