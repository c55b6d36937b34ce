"""The pattern language."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twocents.coverage.matcher import Matcher
from twocents.guides.topic import Topic
from twocents.text.sentences import sentences
from twocents.text.words import lemmas, token_spans, tokens


def found(text, *topics):
    return [
        (topics[hit.topic].name, sentence[spans[hit.start].start : spans[hit.end - 1].end])
        for sentence in sentences(text)
        for spans in [token_spans(sentence)]
        for hit in Matcher(topics).find(tokens(sentence), lemmas(sentence))
    ]


@pytest.mark.parametrize(
    ("pattern", "text", "words"),
    [
        ("color", "Lovely COLOURS.", "COLOURS"),
        ("battery life", "Good battery-life.", "battery-life"),
        ("battery life", "A battery, life is good.", None),
        ("big|large screen", "Two larger screens.", "larger screens"),
        ("=lasted", "It lasts.", None),
        ("=colors", "Fine colours, one colour.", "colours"),
        ("=lasted long", "It Lasted long.", "Lasted long"),
        ("hold .. up", "It held that one up.", "held that one up"),
        ("hold .. up", "It held that big one up.", None),
        ("hold .. up", "It held, up there.", None),
        ("last ... <duration>", "It lasted, I think, two hours.", "lasted, I think, two hours"),
        ("last ... <duration>", "It lasted; two hours went by.", None),
        ("<money> a night", "Just € 90 a night.", "€ 90 a night"),
        ("get .. <number> mpg", "I get 2 or 30 mpg.", "get 2 or 30 mpg"),
        ("the zoom", "Zoom is the", None),
    ],
)
def test_pattern(pattern, text, words):
    assert found(text, Topic("t", cues=(pattern,))) == ([("t", words)] if words else [])


def test_a_wrong_sense_hides_only_the_words_that_it_touches():
    battery = Topic("battery", cues=("charge",), unless=("free of charge",))
    assert found("Sent free of charge, and charging is slow.", battery) == [("battery", "charging")]


def test_a_longer_term_takes_the_words():
    room, service = Topic("room", ("room",)), Topic("dining", ("room service",))
    assert found("Room service was slow.", room, service) == [("dining", "Room service")]


def test_hints_need_each_other():
    sound = Topic("sound", hints=("clear", "music"))
    assert found("The lid is clear, very clear. I like music.", sound) == []
    assert found("Music is clear.", sound) == [("sound", "Music"), ("sound", "clear")]


def test_overlapping_cues_are_one_stretch():
    size = Topic("size", cues=("barely fit", "fit ... pocket"))
    assert found("It barely fits in a pocket.", size) == [("size", "barely fits in a pocket")]


WORDS = st.sampled_from(["the", "red", "zoom", "lens"])
STEPS = st.tuples(st.sampled_from(["", "..", "..."]), st.lists(WORDS, min_size=1, max_size=2))


@given(st.lists(STEPS, min_size=1, max_size=4), st.lists(WORDS, max_size=12))
def test_a_pattern_matches_where_its_regular_expression_does(steps, words):
    pattern = " ".join(f"{gap} {'|'.join(choice)}" for gap, choice in steps)
    most = {"": 0, "..": 2, "...": 5}
    regex = "".join(rf"(\w+ ){{0,{most[gap]}}}({'|'.join(choice)}) " for gap, choice in steps)
    text = "".join(f"{word} " for word in words)
    hits = Matcher([Topic("t", cues=(pattern,))]).find(tokens(text), lemmas(text))
    assert bool(hits) == bool(re.search(regex, text))


@given(st.text(max_size=20), st.text(max_size=60))
def test_any_pattern_gives_spans_inside_any_text(pattern, text):
    text = f"{text} {pattern}"
    for _, words in found(text, Topic("t", (pattern,))):
        assert words == words.strip() != ""
