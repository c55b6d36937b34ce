"""`check` reads many drafts together, and remembers numbers about those that stay unchanged."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

from drafting import site, write
from twocents import check
from twocents.assess.rules import copied_text, not_english, personal_details
from twocents.checking import batch, run
from twocents.checking.collect import Collector
from twocents.checking.run import check_documents

DRAFTS = {
    "a.md": "---\nproduct: lark-p20\n---\nThe zoom is smooth. My quokka hates the loud shutter.",
    "b.md": "---\nproduct: '0123'\n---\nThe battery lasts all day. The zoom is smooth.",
    "c.review.md": "---\ncategory: hotel\n---\nThe staff were kind. We slept badly for the noise.",
    "d.review.md": "---\ncategory: hotel\n---\n",
}
PASSAGE = (
    "We carried it up three mountains in sleet and it never once refused to wake, though my "
    "fingers had long since given up."
)
HOTEL = [
    "The staff were great.",
    "The staff knew our names by noon.",
    "They found us a cot at midnight.",
    "I have not met the staff yet.",
    "Breakfast good.",
    "I did not try the breakfast.",
    "The eggs were cold by eight.",
    "Pool, gym, parking.",
    "The pool was closed all week.",
    "We heard every tram that passed.",
    "It was noisy until two.",
    "We went for a wedding.",
]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(site(tmp_path, files=DRAFTS))
    return tmp_path


def checked(**options):
    collector = Collector()
    collector.add_paths(DRAFTS)
    reports = check_documents(collector.reviews.values(), print, remember=True, **options)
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
    monkeypatch.setattr(run, "_DRAFTS_AT_ONCE", together)
    alone = one_by_one(folder)
    assert [bool(coverage.covered) for coverage, _ in alone] == [True, True, True, False]
    assert checked() == alone
    monkeypatch.delattr(batch, "settle_together")
    for rule in (copied_text, not_english, personal_details):
        monkeypatch.delattr(rule, "check")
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


@pytest.mark.parametrize(
    ("before", "after", "rule"),
    [
        ({}, {"a.md": DRAFTS["a.md"] + " Write to ann@example.com."}, "personal-details"),
        (
            {"twocents.toml": '[rules]\npersonal-details = "off"', "a.md": "I am ann@example.com."},
            {"twocents.toml": ""},
            "personal-details",
        ),
        (
            {"a.md": DRAFTS["a.md"] + f" {PASSAGE}"},
            {"past.jsonl": json.dumps({"product": "lark-p20", "text": PASSAGE})},
            "copied-text",
        ),
    ],
)
def test_a_rule_that_found_nothing_runs_again_after_a_change(folder, before, after, rule):
    def rules():
        return {found.rule for _, diagnostics in checked() for found in diagnostics}

    write(folder, before)
    assert rule not in rules()
    write(folder, after)
    assert rule in rules()
    assert rule in rules()


def test_the_ticks_and_findings_need_not_every_span(folder):
    """Random drafts of sentences that cover a topic, only grade it, or say nothing of it."""
    rng = random.Random(0)

    def without_spans(coverage, diagnostics):
        return coverage._replace(covered=[each.topic for each in coverage.covered]), diagnostics

    shorter = 0
    for _ in range(10):
        texts = {name: " ".join(rng.sample(HOTEL, rng.randint(1, 8))) for name in DRAFTS}
        write(folder, {name: f"---\ncategory: hotel\n---\n{text}" for name, text in texts.items()})
        some, every = checked(every_span=False), checked()
        assert every == one_by_one(folder)
        assert [without_spans(*each) for each in some] == [without_spans(*each) for each in every]
        shorter += some != every
    assert shorter


def test_only_check_remembers_and_never_a_word(folder, home):
    one_by_one(folder)
    assert entries(home) == []
    checked()
    assert len(entries(home)) == len(DRAFTS)
    values = {value for entry in entries(home) for row in entry for value in row}
    assert {value for value in values if type(value) is not int} <= {"nothing", "verdict", "detail"}
    assert not any(b"quokka" in file.read_bytes() for file in home.rglob("*") if file.is_file())


def test_the_oldest_entries_go(folder, home, monkeypatch):
    monkeypatch.setattr(batch, "_MOST_ENTRIES", len(DRAFTS))
    checked()
    write(folder, {"a.md": DRAFTS["a.md"] + " The flash is harsh."})
    checked()
    assert len(entries(home)) == len(DRAFTS)
