import pytest

from twocents.cache.store import Cache
from twocents.mining.tips import classifier
from twocents.mining.tips.classifier import classify, classify_stored
from twocents.mining.tips.selection import THRESHOLD
from twocents.mining.tips.tip import MODEL_FOLDER

TIPS = [
    "Ask for a room on a high floor, because the bar downstairs is loud.",
    "Book a table a week ahead if you want to come on a Saturday.",
    "It runs small, so order one size up.",
    "Make sure you buy a memory card, as there is none in the box.",
    "Rinse the filter under cold water after each use to keep it from clogging.",
    "If you plan to tow, get the larger engine.",
]
NOT_TIPS = [
    "I recommend this hotel.",
    "I would recommend this car to anyone who is looking for a small sedan.",
    "They should refurbish the rooms.",
    "The owners need to hire more waiters for the weekend.",
    "We stayed for three nights in June.",
    "The screen is bright and the colours look natural.",
]


def test_advice_is_told_from_verdicts_and_wishes():
    tips, others = classify(TIPS), classify(NOT_TIPS)
    assert min(verdict.advice for verdict in tips) >= THRESHOLD
    assert max(verdict.advice for verdict in others) < 0.3
    assert min(verdict.tip for verdict in tips) > max(verdict.tip for verdict in others)


def test_type_and_timing():
    size, card, rinse = classify(TIPS[2:5])
    assert (size.type.shown(), size.timing.shown()) == ("size", "before")
    assert card.type.shown() == "complementary product"
    assert (rinse.type.label, rinse.timing.label) == ("maintenance", "after")


def test_a_verdict_does_not_depend_on_its_batch():
    sentences = [*TIPS, *NOT_TIPS, *(f"Ask for room {number} here." for number in range(90))]
    assert classify(sentences) == [classify([sentence])[0] for sentence in sentences]


def test_apostrophes_make_no_difference():
    straight, curly, none = classify([f"Don{mark}t tumble dry it." for mark in ("'", "’", "")])
    assert straight == curly == none


@pytest.mark.parametrize("text", ["", " ", "\ud83d", "\0", "日本語", "word " * 50_000], ids=len)
def test_any_text_gets_a_verdict(text):
    [verdict] = classify([text])
    assert 0 < verdict.tip < 0.5


def encoded(sentences):
    totals = [0]
    verdicts = classify_stored(sentences, Cache(), lambda done, total: totals.append(total))
    assert verdicts == classify(sentences)
    return totals[-1]


def test_only_new_sentences_are_encoded():
    assert [encoded(TIPS[:4]), encoded(TIPS), encoded(TIPS), encoded([])] == [4, 2, 0, 0]


def test_new_weights_score_again(monkeypatch):
    encoded(TIPS)
    monkeypatch.setattr(classifier, "weights_version", lambda: "another")
    assert encoded(TIPS) == len(TIPS)


def test_the_model_is_under_30_megabytes():
    assert sum(path.stat().st_size for path in MODEL_FOLDER.iterdir()) < 30_000_000
