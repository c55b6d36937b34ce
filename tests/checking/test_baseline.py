"""Only new or worse findings fail."""

from itertools import product
from pathlib import Path

import pytest

from drafting import GOOD, PASSAGE, THIN, checked, reviews, site, write

OLD = "---\nproduct: lark-p20\n---\nThe zoom is smooth.\n"


@pytest.fixture
def adopted(tmp_path, twocents):
    files = {
        "old.md": OLD,
        "copy.md": OLD + PASSAGE,
        "good.md": GOOD.replace("category: camera", "product: lark-p20"),
    }
    site(tmp_path, "min-coverage = 50", files)
    assert twocents("check", "--write-baseline").returncode == 0
    return tmp_path


def failures(twocents, *args, **options):
    entries = checked(twocents, *args, **options).items()
    return {
        (path, found["rule"])
        for path, entry in entries
        for found in entry["diagnostics"]
        if found["severity"] in ("error", "warning")
    }


def test_old_findings_are_accepted_and_no_words_are_stored(adopted, twocents):
    (adopted / "copy.md").rename(adopted / "moved.md")
    write(adopted, {"old.md": OLD.replace("\n", "\r\n"), "sub/.keep": ""})
    assert failures(twocents, "..", cwd=adopted / "sub") == set()
    assert ("moved.md", "copied-text") in failures(twocents, "--no-baseline")
    assert "smooth" not in (adopted / "twocents-baseline.json").read_text()


def test_an_accented_name_is_known_however_the_system_spells_it(adopted, twocents):
    decomposed = (adopted / "old.md").rename(adopted / "cafe\u0301.md")
    twocents("check", "--write-baseline")
    decomposed.unlink()
    write(adopted, {"caf\u00e9.md": OLD + "I took it to the coast.\n"})
    assert failures(twocents) == set()


def test_new_and_worse_findings_fail_and_better_ones_do_not(adopted, twocents):
    files = {
        "new.review.md": THIN,
        "twin.md": OLD + PASSAGE,
        "old.md": OLD.replace("The zoom is smooth.", "I like it."),
        "copy.md": OLD + "The flash is weak. " + PASSAGE + "\n" + PASSAGE,
    }
    write(adopted, files)
    assert failures(twocents) == {
        ("new.review.md", "low-coverage"),
        ("twin.md", "low-coverage"),
        ("twin.md", "copied-text"),
        ("old.md", "low-coverage"),
        ("copy.md", "copied-text"),
    }


def test_fresher_reviews_fail_no_post_that_lost_nothing(adopted, twocents):
    talk = "The flash is weak, video stutters, the screen is dim and the lens is soft on day"
    days = ("".join(letters) for letters in product("abcdefghij", repeat=2))
    fresher = reviews("lark-p20", [f"{talk} {day}." for day in days])
    write(adopted, {"past.jsonl": fresher, "old.md": OLD + "A typo is mended.\n"})
    assert ("good.md", "low-coverage") in failures(twocents, "--no-baseline")
    assert failures(twocents) == set()


def test_stricter_settings_do_fail_an_untouched_post(adopted, twocents):
    site(adopted, 'min-coverage = 99\nmust-cover = ["battery"]')
    assert failures(twocents, "old.md", "good.md") == {
        ("old.md", "missing-topic"),
        ("good.md", "low-coverage"),
    }


def test_a_baseline_from_the_first_release_keeps_untouched_reviews_passing(tmp_path, twocents):
    head = "---\ncategory: camera\n"
    files = {
        "twocents.toml": "",
        "a.review.md": f"{head}must-cover: [battery]\n---\nI have not tested the battery.\n",
        "b.review.md": f"{head}---\nThe zoom is smooth.\n",
    }
    write(tmp_path, files)
    assert failures(twocents) >= {("a.review.md", "missing-topic"), ("b.review.md", "low-coverage")}
    released = Path(__file__).with_name("baseline-1.json").read_bytes()
    write(tmp_path, {"twocents-baseline.json": released})
    assert failures(twocents) == set()


def test_writing_some_reviews_keeps_the_others(adopted, twocents):
    write(adopted, {"new.review.md": THIN})
    twocents("check", "--write-baseline", "new.review.md")
    assert failures(twocents) == set()


def test_a_damaged_baseline_is_named_and_not_overwritten(tmp_path, twocents):
    write(tmp_path, {"a.review.md": THIN, "b.json": "<<<<<<< HEAD"})
    done = twocents("check", "--baseline", "b.json", "--write-baseline")
    assert (done.returncode, "b.json:1: not a twocents baseline" in done.stderr) == (2, True)
    assert (tmp_path / "b.json").read_text() == "<<<<<<< HEAD"
