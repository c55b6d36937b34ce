"""What covers a topic, as a writer meets it. Every sentence is model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drafting import misjudged
from twocents.drafts.draft import parse_draft
from twocents.guides.asked import asked_topic
from twocents.guides.catalog import Catalog
from twocents.settings.model import Settings
from twocents.workspace import Workspace


@pytest.fixture
def covering():
    """The words of a text that cover one `must-cover` word."""
    workspace = Workspace(Settings())

    def words(word, text, category=None):
        settings = Settings(must_cover=(word,), category=category)
        coverage = workspace.assess(parse_draft(text, None, settings), settings).coverage
        spans = [span for t in coverage.covered if t.topic.name == word for span in t.spans]
        assert bool(spans) != bool(coverage.missing)
        return [text[start:end] for start, end in spans]

    yield words
    workspace.close()


@pytest.mark.parametrize(
    ("word", "category", "text", "words"),
    [
        ("battery", "camera", "It died in an afternoon.", "died in an afternoon"),
        ("price", "hotel", "It came to $90 a night.", "$90"),
        ("size", "camera", "It barely fits in a pocket.", "barely fits in a pocket"),
        misjudged("noise", "hotel", "We were kept awake until two.", "kept awake"),
        ("noise", "hotel", "We heard trams all night.", "heard trams"),
        ("fuel economy", "car", "I average 31 on my commute.", "average 31 on my commute"),
        ("food", "restaurant", "The gnocchi were like clouds.", "gnocchi"),
        ("suction", "vacuum", "It picks up spilled rice.", "picks up"),
        ("capacity", "air fryer", "It does enough for two.", "enough for two"),
        ("colour", "clothing", "The colors faded at once.", "colors"),
    ],
)
def test_implicit_coverage_with_and_without_the_category(covering, word, category, text, words):
    assert covering(word, text, category) == [words]
    assert covering(word, text) == [words]


@pytest.mark.parametrize(
    ("word", "category", "text"),
    [
        ("battery", "camera", "They posted it free of charge."),
        ("room", "hotel", "There is room for improvement."),
        ("size", "camera", "There is room for improvement."),
        ("price", "camera", "Avoid it at all costs."),
        ("looks", "camera", "I was looking for a spare."),
        ("weight", "camera", "I am a heavy user."),
        ("weight", "headphones", "The bass is too heavy."),
        ("bass", "headphones", "The charging base wobbles."),
        ("flash", "camera", "The flash drive was empty."),
        ("transport", "hotel", "We heard trams all night."),
        ("view", "hotel", "In my view it was fine."),
        ("durability", "boots", "They took a week to break in."),
        ("price", "restaurant", "It serves hearty bistro fare."),
        ("sound", "tv", "The picture is clear."),
    ],
)
def test_wrong_senses(covering, word, category, text):
    assert covering(word, text, category) == []
    assert covering(word, text) == []


@pytest.mark.parametrize(
    ("word", "text", "words"),
    [
        ("hinge", "Both hinges creak.", "hinges"),
        ("descale", "I descaled it twice.", "descaled"),
        ("rust", "The screws are rusty.", "rusty"),
        ("fluffiness", "They come out fluffy.", "fluffy"),
        ("durable", "It fell apart in a month.", "fell apart"),
        ("bulkiness", "It is a compact thing.", "compact"),
        ("support", "Tech support never rang back.", "Tech support"),
        ("quality", "It fell apart in a month.", "fell apart"),
        ("waterproof", "I wore it in a downpour.", "downpour"),
        ("Wi-Fi", "The wifi kept failing.", "wifi"),
        ("zipper quality", "The zip sticks.", "zip"),
        ("cup holder", "The cupholders are tiny.", "cupholders"),
        ("battery door", "The door over the battery is loose.", "door over the battery"),
        ("hotel location", "It is in the heart of town.", "in the heart of"),
        ("price/value", "A real bargain.", "bargain"),
        ("ease_of_use", "The dials are intuitive.", "intuitive"),
        ("4K", "It plays 4k well, and 8k badly.", "4k"),
        ("cons", "My only gripe is the lid.", "only gripe"),
        ("breakfast", "The waffles were cold.", "waffles"),
    ],
)
def test_any_word_can_be_asked_for(covering, word, text, words):
    assert covering(word, text) == [words]
    assert covering(word, text, "book") == [words]


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("shower", "The toilet kept running."),
        misjudged("lunch", "Dinner was superb."),
        ("warranty", "Customer service was kind."),
        ("battery door", "The battery lasts all day."),
    ],
)
def test_a_neighbouring_subject_is_not_enough(covering, word, text):
    assert covering(word, text) == []


def test_only_the_start_of_an_overlong_phrase_is_matched(covering):
    assert covering("very " * 5000, "It is " + "very " * 12 + "good.") == [("very " * 12).strip()]


def test_a_synonym_means_the_known_topic():
    catalog = Catalog()
    known = catalog.guide("hotel").topics
    for every_guide in (False, True):
        assert asked_topic("Cost", known, catalog, every_guide=every_guide).name == "price"
        assert asked_topic("service", known, catalog, every_guide=every_guide).name == "staff"


@given(st.text("ab1 |<>=.&/-$é", max_size=12))
def test_no_word_is_read_as_a_pattern(word):
    topic = asked_topic(word, (), Catalog(), every_guide=True)
    assert topic.name == word
    assert not any(sign in term for term in topic.terms for sign in ("<", "|", " .. "))
