"""Coverage by meaning, as a writer or a team meets it. Every sentence is model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import twocents
from drafting import found, misjudged, write
from twocents.coverage.mentions import stretches
from twocents.text.span import Span


def covered(text, **options):
    return {topic.name for topic in twocents.check(text + "\n", **options).covered}


@pytest.mark.parametrize(
    ("category", "text", "topic"),
    [
        ("running-shoes", "It's like landing on marshmallows.", "cushioning"),
        ("book", "Weir's sentences are workmanlike at best.", "writing"),
        ("vacuum", "The baby sleeps right through it.", "noise"),
        ("dentist", "I hardly felt the injection.", "gentleness"),
        misjudged("hotel", "The brekfast was cold.", "breakfast"),
    ],
)
def test_a_topic_is_covered_without_its_words(category, text, topic):
    assert topic in covered(text, category=category)


def test_a_commission_is_a_disclosure():
    text = "We may earn a commission from links on this page."
    assert "disclosure" in covered(text, must_cover=["disclosure"])


@pytest.mark.parametrize(
    "text",
    [
        "I haven't tested the battery.",
        "I did not test the battery. I will not discuss the price.",
        "Lorem ipsum battery dolor sit amet.",
        "Lorem ipsum battery dolor sit amet, price consectetur adipiscing elit, zoom sed do.",
        "asdf battery qwer zxcv. tyui price ghjk bnmq.",
        "The battery exists. The price exists. The zoom exists. The pictures exist.",
        "My old camera had an awful battery.",
    ],
)
def test_naming_a_topic_does_not_pass_must_cover(text):
    assert covered(text, category="camera", must_cover=["battery", "price"]) == set()


def test_a_sentence_with_no_telling_words_is_pointed_at_whole():
    text = "I got it in May. The baby sleeps right through it. So there.\n"
    report = twocents.check(text, category="vacuum").as_json()
    [spans] = [each["spans"] for each in report["covered"] if each["topic"] == "noise"]
    assert [text[start:end] for start, end in spans] == ["The baby sleeps right through it."]


def test_text_with_no_full_stops_is_read_to_its_end():
    text = "so anyway we went on our trip and then " * 40 + "the battery was flat by noon"
    assert "battery" in covered(text, category="camera")


@given(st.lists(st.sampled_from(["a", "word ", ", ", "x" * 450, " " * 450]), max_size=300))
def test_stretches_keep_every_character_in_its_place(parts):
    text = "".join(parts).strip()
    found = stretches(text, [Span(0, len(text))])
    assert all(len(part) <= 400 and text.startswith(part, start) for start, part in found)
    assert "".join(part for _, part in found).replace(" ", "") == text.replace(" ", "")


@pytest.fixture
def kayak(tmp_path):
    def covers(topic, text):
        guide = f'extends = "sports"\n[topics.weathercocking]\n{topic}'
        write(tmp_path, {"twocents.toml": 'guides = ["kayak.toml"]', "kayak.toml": guide})
        return "weathercocking" in covered(text, category="kayak", path=tmp_path)

    return covers


def test_examples_alone_define_a_topic(kayak):
    topic = """examples = [
      "It holds a straight line in a crosswind.",
      "The bow swings round whenever a breeze picks up.",
      "I spend half my strokes correcting its course.",
    ]"""
    assert kayak(topic, "It veers off course as soon as the wind blows.")
    assert not kayak(topic, "The seat gave me a numb backside.")
    assert not kayak(topic, "It cost less than my bicycle.")


def test_a_users_own_patterns_decide(kayak):
    topic = 'cues = "zorp"\nunless = "weathercocking contest"'
    assert kayak(topic, "I like the zorp.")
    assert kayak(topic, "The weathercocking is mild.")
    assert not kayak(topic, "The weathercocking contest was great.")
    assert not kayak(topic, "Zorp.")


@pytest.mark.parametrize(
    ("text", "hinted"),
    [
        ("Battery good.", ["Battery"]),
        ("The battery is really bad.", ["battery"]),
        ("Battery good. It lasted two days on one charge.", []),
        ("The battery is good for 300 shots.", []),
        ("The battery is good", []),
    ],
)
def test_a_bare_verdict_covers_and_gets_a_hint(text, hinted):
    assert "battery" in covered(text, category="camera")
    assert found(text, "bare-verdict", category="camera") == [("hint", word) for word in hinted]


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({"category": "camera"}, "The viewfinder is dim."),
        ({"category": "dentist"}, "The surgery was spotless."),
        ({"category": "movie", "must_cover": ["price"]}, "The ticket cost me $20."),
    ],
)
def test_every_tick_moves_the_score(options, text):
    report = twocents.check(text + "\n", **options)
    assert report.covered and report.coverage > 0
