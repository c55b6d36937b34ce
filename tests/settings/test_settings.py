"""Finding, checking and overriding the settings."""

import json
import os
from pathlib import Path

import pytest

import twocents.settings
from drafting import write
from twocents.errors import TwocentsError
from twocents.settings.keys import KEYS, json_schema
from twocents.settings.load import load_settings
from twocents.settings.model import CorpusEntry
from twocents.settings.starter import starter


def test_the_nearest_file_with_settings_wins(tmp_path):
    files = {
        "twocents.toml": "\ufeffmin-coverage = 1\r\n",
        "a/pyproject.toml": "[tool.twocents]\nmin-coverage = 2",
        "a/b/pyproject.toml": "[broken",
        "c/pyproject.toml": "[project]\ndependencies = ['twocents']",
    }
    write(tmp_path, files)
    paths = ["x.md", "a", "a/b/x.md", "c/x.md"]
    assert [load_settings(tmp_path / path).min_coverage for path in paths] == [1, 2, 2, 1]


def test_a_change_is_seen_even_at_the_same_size_and_time(tmp_path):
    for value in (1, 2):
        write(tmp_path, {"twocents.toml": f"min-coverage = {value}"})
        os.utime(tmp_path / "twocents.toml", (0, 0))
        assert load_settings(tmp_path).min_coverage == value
    assert load_settings(tmp_path / "a.md") is load_settings(tmp_path / "b.md")


def test_a_corpus_is_relative_to_the_file(tmp_path):
    corpus = 'corpus = ["a/*.csv", {path = "b.csv", product = 7, columns = {text = "Body"}}]'
    write(tmp_path, {"twocents.toml": corpus})
    assert load_settings(tmp_path / "deep/x.md").corpus == (
        CorpusEntry(str(tmp_path / "a/*.csv")),
        CorpusEntry(str(tmp_path / "b.csv"), (("text", "Body"),), "7"),
    )


OVERRIDDEN = """
include = ["./posts/", "!_index.md"]
exclude = "*.old.md"
must-cover = ["price"]
[rules]
bare-mention = "error"
[[overrides]]
categories = ["electronics"]
must-cover = ["battery"]
min-coverage = 60
[[overrides]]
paths = ["posts/loans/**"]
ignore-topics = ["Price"]
min-coverage = 10
rules = {low-coverage = "info"}
"""


def test_overrides_by_path_then_category_then_flags(tmp_path):
    write(tmp_path, {"twocents.toml": OVERRIDDEN})
    loan = load_settings(tmp_path / "posts/loans/a.md")
    assert (loan.must_cover, loan.min_coverage) == ((), 10)
    assert dict(loan.severities) == {"bare-mention": "error", "low-coverage": "info"}
    assert loan.for_category(("hotel",)) is loan
    camera = load_settings(tmp_path / "posts/a.md").for_category(("camera", "electronics"))
    assert (camera.must_cover, camera.min_coverage) == (("price", "battery"), 60)
    flagged = load_settings(tmp_path / "posts/loans/a.md", {"min-coverage": 5})
    assert flagged.for_category(("electronics",)).min_coverage == 5


def test_editor_settings_beat_the_file_and_are_checked(tmp_path):
    write(tmp_path, {"twocents.toml": OVERRIDDEN})
    settings = load_settings(tmp_path / "a.md", {"must-cover": ["zoom"], "phrases": None})
    assert settings.for_category(("electronics",)).must_cover == ("zoom",)
    with pytest.raises(TwocentsError, match="the given settings: unknown key 'phrase'"):
        load_settings(tmp_path, {"phrase": True})


def test_include_and_exclude(tmp_path):
    write(tmp_path, {"twocents.toml": OVERRIDDEN})
    names = ["posts/a/b.md", "posts/_index.md", "other/posts/a.md", "posts/a.old.md"]
    each = [load_settings(tmp_path / name) for name in names]
    assert [s.included for s in each] == [True, False, False, True]
    assert [s.excluded for s in each] == [False, False, False, True]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("min_coverage = 3", "unknown key 'min_coverage'. Did you mean 'min-coverage'?"),
        (
            "[rules]\ncopied-txt = 'off'",
            "unknown rule 'copied-txt' in rules. Did you mean 'copied-",
        ),
        ("[rules]\nno-tip = 'warn'", "Did you mean 'warning'?"),
        ("[rules]\nmin-coverage = 3", "belongs at the top of the file"),
        ("min-coverage = 101", "should be from 0 to 100"),
        ("min-coverage = true", "should be a whole number"),
        ("corpus = [{product = 'a'}]", "needs a 'path'"),
        ("[[overrides]]\nmin-coverage = 3", "needs 'paths' or 'categories'"),
        ("[[overrides]]\ncategories = 'camra'", "Did you mean 'camera'?"),
        ("[[overrides]]\ncategories = 'car'\nphrases = true", "not by 'categories'"),
        ("\n\ninclude = [oops]", "line 3"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a" + ".a" * 5000 + " = 1", "nested too deeply"),
        ("min-coverage = 3".encode("utf-16"), "Save it as UTF-8"),
    ],
    ids=range(14),
)
def test_a_mistake_is_named(text, message, tmp_path):
    write(tmp_path, {"twocents.toml": text})
    with pytest.raises(TwocentsError) as raised:
        load_settings(tmp_path)
    assert str(raised.value).startswith(str(tmp_path / "twocents.toml"))
    assert message in str(raised.value)


def test_every_example_in_the_starter_file_is_valid(tmp_path):
    lines = starter({}, ['a "b"']).splitlines()
    examples = [line[2:] if " = " in line or line.startswith("# [") else line for line in lines]
    write(tmp_path, {"twocents.toml": "\n".join(examples)})
    assert load_settings(tmp_path).aliases.get("A B") == "PRODUCT-ID"


def test_the_shipped_schema_is_current():
    """To refresh it, write out `json.dumps(json_schema(), indent=2)`."""
    shipped = Path(twocents.settings.__file__).with_name("twocents.schema.json")
    assert json.loads(shipped.read_text("utf-8")) == json_schema()


def test_every_key_is_documented(examples):
    page = (examples.parent / "docs/settings.md").read_text("utf-8")
    assert [key for key in KEYS if f"| `{key}` |" not in page] == []
