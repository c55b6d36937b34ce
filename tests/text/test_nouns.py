"""Nouns and noun phrases, from the shipped tagger."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twocents.text.nouns import content_words, noun_phrases, nouns, tag


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The lobby was tiny but had a lovely fireplace.", [["lobby", "fireplace"]]),
        ("GREAT PRICE. The towels weren’t soft.", [["price"], ["towels"]]),
        ("i can't fault the hotel's pool", [["hotel", "pool"]]),
        ("We walk to work. The walk is short.", [[], ["walk"]]),
        ("The zorbulator broke after 3 days.", [["zorbulator", "days"]]),
        ("", []),
    ],
)
def test_nouns(text, expected):
    assert [nouns(sentence) for sentence in tag(text)] == expected


def test_phrases_have_no_determiner_and_know_their_nouns():
    (sentence,) = tag("The friendly staff praised the other camera for its long battery life.")
    assert noun_phrases(sentence) == [
        ("friendly staff", ("staff",)),
        ("long battery life", ("battery", "life")),
    ]


def test_content_words_are_not_stemmed():
    assert content_words("The Pillows won't do; check-in took 20 minutes.") == {
        "pillows",
        "check-in",
        "took",
        "minutes",
    }


@given(st.text(st.sampled_from("ab n't’-.,1{}<>\\\n_İé"), max_size=60) | st.text(max_size=40))
def test_any_text_is_tagged_whole(text):
    tagged = tag(text)
    joined = "".join(word for sentence in tagged for word, _ in sentence)
    assert len(joined) == len("".join(text.lower().split()))
    for sentence in tagged:
        assert all(set(phrase.nouns) <= set(nouns(sentence)) for phrase in noun_phrases(sentence))


def test_tagging_does_not_load_scikit_learn_or_put_it_out_of_reach():
    script = """
import sys
from importlib.util import find_spec
from twocents.text.nouns import noun_phrases, tag
assert noun_phrases(tag("It has a long strap.")[0])
assert not {"sklearn", "scipy"} & set(sys.modules) and find_spec("sklearn")
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
