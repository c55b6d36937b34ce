"""Knowing what is reviewed, or asking, from the command line. Every text is model-written."""

import calendar
import json
import os
import subprocess
import sys

import pytest

CHECKUP = "I went in for a filling. The hygienist was gentle, and my tooth has been fine since."
VAGUE = "My sister chose it for me last spring, and I have not made up my mind about it."


@pytest.fixture
def check(twocents, tmp_path):
    def run(matter, text, *flags, settings=""):
        (tmp_path / "twocents.toml").write_text(settings)
        (tmp_path / "a.review.md").write_text(f"---\n{matter}\n---\n{text}\n")
        done = twocents("check", "--format", "json", *flags)
        (entry,) = json.loads(done.stdout)["files"]
        assert entry["passed"] == (done.returncode == 0)
        return entry

    return run


@pytest.mark.parametrize(
    ("matter", "text", "flags", "wanted"),
    [
        ("product: Zq 900", CHECKUP, (), ("dentist", "text")),
        ("product: Planet Fitness", "", (), ("gym", "name")),
        ("product: Zq 900\ndescription: A cordless drill.", VAGUE, (), ("drill", "text")),
        ("product: Zq 900", VAGUE, (), ("anything", None)),
        ("product: Zq Camera", CHECKUP, ("--category", "museum"), ("museum", "stated")),
        ("product: Zq Air Fryer\ncategory: kitchen", "", (), ("kitchen", "stated")),
    ],
)
def test_where_the_category_comes_from(check, matter, text, flags, wanted):
    entry = check(matter, text, *flags)
    assert (entry["category"], entry["category_from"]) == wanted
    assert not (entry["category_from"] and entry["category_candidates"])


def test_a_guess_never_fails_a_check(check):
    settings = """min-coverage = 90
        [rules]
        missing-topic = "warning"
        [[overrides]]
        categories = ["dentist"]
        must-cover = ["parking"]"""
    guessed = check("product: Zq 900", CHECKUP, settings=settings)
    assert guessed["passed"] and "parking" in [each["topic"] for each in guessed["diagnostics"]]
    assert check("product: Zq 900", VAGUE, settings=settings)["passed"]
    assert not check("category: dentist", CHECKUP, settings=settings)["passed"]


def test_what_would_fail_under_any_guide_still_fails(check):
    assert not check("product: Zq 900", "Loved it!")["passed"]
    assert not check("product: Zq 900\nmust-cover: [parking]", CHECKUP)["passed"]


@pytest.mark.parametrize(
    ("given", "name", "guide"),
    [
        ("", "Zq 900", "dentist"),
        ("service providers", "Zq 900", "dentist"),
        ("museum", "Zq 900", "museum"),
        ("Pet Supplies", "Zq Dry Dog Food", "pet-food"),
    ],
)
def test_the_library_knows_a_product(check, twocents, tmp_path, given, name, guide):
    rows = ({"product": name, "category": given, "text": f"{CHECKUP} Visit {n}."} for n in range(9))
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    twocents("corpus", "add", "rows.jsonl")
    entry = check(f"product: {name}", VAGUE)
    assert (entry["category"], entry["category_from"]) == (guide, "library")


def test_new_writes_no_guess_down(twocents):
    done = twocents("new", "Planet Fitness", "-o", "-")
    assert "equipment" in done.stdout and "category" not in done.stdout
    assert "gym" in done.stderr
    assert "Not sure" in twocents("new", "Zq 900", "-o", "-").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("typed", "line"), [("muse\n1\n", "category: museum"), ("\n", "---")])
def test_new_asks_in_a_terminal(tmp_path, typed, line):
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed.encode())
    command = [sys.executable, "-m", "twocents", "new", "Zq 900", "-o", "-"]
    text = subprocess.check_output(
        command, stdin=terminal, stderr=terminal, cwd=tmp_path, text=True, timeout=60
    )
    assert b"What kind of thing is 'Zq 900'?" in os.read(keyboard, 4096)
    os.close(keyboard)
    os.close(terminal)
    assert text.splitlines()[2] == line


def test_guides_can_be_listed_and_searched(twocents):
    assert len(twocents("guide", "list").stdout.splitlines()) > 200
    assert twocents("guide", "list", "earbuds").stdout.startswith("headphones")
    assert "Try: dentist" in twocents("topics", "--category", "dentsit").stderr


def test_a_guide_is_drafted_from_a_teams_reviews(twocents, tmp_path):
    texts = [
        'The "skeg" rudder is flimsy.',
        "Love the rudder.",
        "The hatch leaks.",
        "A tiny hatch.",
    ]
    rows = (
        {"product": f"k{n % 3}", "category": "Sea kayaks", "text": f"{text} We went in {month}."}
        for n, month in enumerate(calendar.month_name[1:11])
        for text in texts
    )
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    twocents("corpus", "add", "rows.jsonl")
    done = twocents("guide", "new", "sea", "kayak", "--extends", "sports")
    assert "40 reviews of 3 products" in done.stderr
    (tmp_path / "twocents.toml").write_text('guides = ["guides/"]')
    listed = twocents("topics", "--category", "sea kayak", "-n", "4").stdout
    assert "How is the hatch?" in listed and "rudder" in listed

    drafted = (tmp_path / "guides" / "sea-kayak.toml").read_text()
    assert "exists already" in twocents("guide", "new", "sea kayak").stderr
    assert (tmp_path / "guides" / "sea-kayak.toml").read_text() == drafted
    assert "needs 10 reviews" in twocents("guide", "new", "canoe").stderr
    assert twocents("guide", "new", "../canoe", "--product", "k1").returncode == 2
