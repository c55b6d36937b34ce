"""`check` reads many drafts together, and remembers numbers about those that stay unchanged."""

import json
import sqlite3
from contextlib import closing

import pytest

from drafting import site, write
from twocents import check
from twocents.checking import mentions as remembered
from twocents.checking.collect import Collector
from twocents.checking.run import check_documents
from twocents.coverage import mentions

DRAFTS = {
    "a.md": "---\nproduct: lark-p20\n---\nThe zoom is smooth. My quokka hates the loud shutter.",
    "b.md": "---\nproduct: '0123'\n---\nThe battery lasts all day. The zoom is smooth.",
    "c.review.md": "---\ncategory: hotel\n---\nThe staff were kind. We slept badly for the noise.",
    "d.review.md": "---\ncategory: hotel\n---\n",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(site(tmp_path, files=DRAFTS))
    return tmp_path


def checked():
    collector = Collector()
    collector.add_paths(DRAFTS)
    reports = check_documents(collector.reviews.values(), print, remember=True)
    return [(report.assessment.coverage, report.diagnostics) for report in reports]


def one_by_one(folder):
    reports = [check((folder / name).read_text("utf-8"), path=folder / name) for name in DRAFTS]
    return [(report.assessment.coverage, report.diagnostics) for report in reports]


def entries(home):
    with closing(sqlite3.connect(next((home / "cache").glob("derived-*.sqlite")))) as cache:
        rows = cache.execute("SELECT value FROM entries WHERE kind = 'mentions'").fetchall()
    return [json.loads(value) for (value,) in rows]


@pytest.mark.parametrize("together", [3, 1000])
def test_together_or_remembered_each_draft_reads_as_it_does_alone(folder, monkeypatch, together):
    monkeypatch.setattr(mentions, "_TOGETHER", together)
    alone = one_by_one(folder)
    assert [bool(coverage.covered) for coverage, _ in alone] == [True, True, True, False]
    assert checked() == alone
    monkeypatch.delattr(mentions.Finder, "settle")
    assert checked() == alone


@pytest.mark.parametrize(
    "change",
    [
        {"a.md": DRAFTS["a.md"].replace("zoom", "menu")},
        {"twocents.toml": 'corpus = ["past.jsonl"]\nignore-topics = ["zoom"]'},
    ],
)
def test_other_words_or_other_topics_are_read_again(folder, change):
    before = checked()
    write(folder, change)
    assert before != checked() == one_by_one(folder)


def test_only_check_remembers_and_never_a_word(folder, home):
    one_by_one(folder)
    assert entries(home) == []
    checked()
    assert len(entries(home)) == len(DRAFTS)
    values = {value for entry in entries(home) for row in entry for value in row}
    assert {value for value in values if type(value) is not int} <= {"nothing", "verdict", "detail"}
    assert not any(b"quokka" in file.read_bytes() for file in home.rglob("*") if file.is_file())


def test_the_oldest_entries_go(folder, home, monkeypatch):
    monkeypatch.setattr(remembered, "_MOST_ENTRIES", len(DRAFTS))
    checked()
    write(folder, {"a.md": DRAFTS["a.md"] + " The flash is harsh."})
    checked()
    assert len(entries(home)) == len(DRAFTS)
