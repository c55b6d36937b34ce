import pytest
from hypothesis import given
from hypothesis import strategies as st

from twocents.text.language import is_english
from twocents.text.tone import tone
from twocents.text.words import MONEY, NUMBER, lemmas, token_spans, tokens


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Colours", "color"),
        ("batteries", "battery"),
        ("charging", "charged"),
        ("lasted", "lasts"),
        ("lenses", "lens"),
        ("tyres", "tire"),
        ("organised", "organize"),
        ("café", "cafe"),
        ("cafe\u0301", "cafe"),
        ("hotel’s", "hotels"),
        ("don’t", "dont"),
        ("zorbles", "zorble"),
    ],
)
def test_forms_of_a_word_share_a_key(first, second):
    assert lemmas(first) == lemmas(second)


@pytest.mark.parametrize(
    ("first", "second"),
    [("parking", "park"), ("shower", "show"), ("tired", "tire"), ("cared", "car"), ("tour", "tor")],
)
def test_different_words_keep_their_keys(first, second):
    assert lemmas(first) != lemmas(second)


def test_amounts_and_numbers():
    assert lemmas("$1,200.50 90€ 2.5 stars") == [MONEY, MONEY, NUMBER, "star"]


@given(st.text())
def test_spans_give_back_the_tokens(text):
    assert [text[start:end] for start, end in token_spans(text)] == tokens(text)
    assert len(lemmas(text)) == len(tokens(text))


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("The room was small and the staff were kind.", True),
        ("Superb!", True),
        ("We ate at La Casa de Pepe, and it was the best of the trip.", True),
        ("El hotel es muy bonito y la gente es amable.", False),
        ("Das Zimmer ist sehr klein und nicht sauber.", False),
        ("部屋はとても狭かったです。", False),
    ],
)
def test_language(text, english):
    assert is_english(text) == english


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the strap is sturdy", 1),
        ("the strap is not very sturdy", -1),
        ("no problem with the strap", 1),
        ("the strap is too long", -1),
        ("the strap is long", 0),
        ("a lovely but flimsy strap", 0),
    ],
)
def test_tone(text, expected):
    assert tone(lemmas(text)) == expected
