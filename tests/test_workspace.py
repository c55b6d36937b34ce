"""From a draft to its assessment, over a real library."""

import json

import pytest

from twocents.drafts.draft import parse_draft
from twocents.settings.model import Settings
from twocents.workspace import Workspace

NAMES = {
    "c1": "Quillon Z5 Digital Camera (Red)",
    "c2": "Quillon Z5 Digital Camera (Blue)",
    "c3": "Quillon Z50 Digital Camera",
    "c5": "Quillon Z5 Digital Camera 16GB Bundle",
    "c4": "Leather Case for Quillon Z5",
    "Quillon Z50 Digital Camera": "Fernway Tripod",
}


@pytest.fixture
def add(twocents, tmp_path):
    def run(*rows):
        (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
        assert twocents("corpus", "add", "rows.jsonl").returncode == 0

    return run


@pytest.fixture
def workspace():
    opened = Workspace(Settings())
    yield opened
    opened.close()


@pytest.fixture
def assess(workspace):
    def run(front_matter, text="", **settings):
        chosen = Settings(**settings)
        return workspace.assess(
            parse_draft(f"---\n{front_matter}\n---\n{text}", None, chosen), chosen
        )

    return run


def names(topics):
    return [getattr(topic, "topic", topic).name for topic in topics]


def test_names_are_matched_loosely(add, workspace):
    add(
        *(
            {"product": p, "product_name": name, "category": "camera", "text": f"{text} {i} times."}
            for p, name in NAMES.items()
            for text in ["I used it" if p in ("c1", "c2") else f"I tried {name}"]
            for i in range(3)
        )
    )

    def match(name):
        found = workspace.match(name)
        return found.problem, sorted(p.id for p in found.products or found.candidates)

    assert match("c2") == (None, ["c2"])
    assert match("Quillon Z50 Digital Camera") == (None, ["Quillon Z50 Digital Camera"])
    assert match("quillon z5") == (None, ["c1", "c2"])
    assert match("quillon z5 bundle") == (None, ["c5"])
    assert match("Quilon Z5 camera")[0] == "typo"
    assert "c2" not in match("Quilon Z5 camera")[1]
    assert match("z-50 QUILLON") == (None, ["c3"])
    assert match("quillon camera") == ("ambiguous", ["c1", "c3"])
    assert match("Fernwya Tripod") == ("typo", ["Quillon Z50 Digital Camera"])
    assert match("Ostrander Kettle") == ("unknown", [])


def test_a_profile_follows_the_library(add, assess):
    rows = [
        {"product": "z", "category": "camera", "text": f"The flash is {'so ' * i}harsh."}
        for i in range(40)
    ]
    assert not assess("product: z").subject.products
    add(*rows[:2])
    assert names(assess("product: z").coverage.suggestions)[0] != "flash"
    add(*rows)
    assert names(assess("product: z").coverage.suggestions)[0] == "flash"
    reopened = Workspace(Settings())
    subject = assess("product: z").subject
    assert reopened.profiles.is_mined(subject)
    assert reopened.profiles.get(subject).topics == assess("product: z").coverage.suggestions


def test_a_covered_topic_falls_away_and_the_score_rises(assess):
    before = assess("category: camera").coverage
    after = assess("category: camera", "It died after one afternoon.").coverage
    assert "battery" in names(before.suggestions)
    assert "battery" in names(after.covered)
    assert "battery" not in names(after.suggestions)
    assert before.score == 0 < after.score


def test_the_list_holds_still_until_a_topic_is_covered(assess):
    text = "The bed was comfortable. We came for a wedding in June."
    lists = {
        tuple(names(assess("category: hotel", text[:end]).coverage.suggestions))
        for end in range(text.index("We"), len(text))
        if text[end] == " "
    }
    assert len(lists) == 1


def test_what_is_said_raises_related_topics(assess):
    plain = assess("category: camera").coverage.suggestions
    zoom = next(topic for topic in plain if topic.name == "zoom")
    after = names(assess("category: camera", "The zoom is smooth.").coverage.suggestions)
    rest = [name for name in names(plain) if name != "zoom"]
    assert sorted(after) == sorted(rest)
    assert any(after.index(name) < rest.index(name) for name in zoom.related)


def test_must_cover_keeps_its_spelling_and_beats_ignore(assess):
    coverage = assess(
        "category: camera\nignore-topics: [battery, zoom]",
        "It cost $90.",
        must_cover=("Battery", "COST"),
    ).coverage
    assert names(coverage.covered) == ["COST"]
    assert names(coverage.missing) == ["Battery"]
    assert "zoom" not in names(coverage.suggestions)


def test_an_unknown_product_gets_its_kinds_guide(assess):
    assert assess("product: Ostrander Air Fryer XL").subject.guide == "air-fryer"
    assert assess("product: Ostrander Z9").subject.guide == "anything"
