import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import f1_score, precision_recall_curve

from twocents.evaluation.tips_measures import (
    PRECISIONS,
    agreement,
    distinctive,
    recall_at_precisions,
)
from twocents.mining.tips.classifier import Guess


def test_recall_is_the_best_that_each_precision_allows():
    # Going down the ranking, precision is 3/3, then 6/7, 8/10 and 9/12 after each run of tips.
    tips = [mark == "T" for mark in "TTT-TTT-TT-T-------T"]
    recalls = recall_at_precisions(range(20, 0, -1), tips, draws=2)
    assert recalls.tolist() == [[0.9, 0.8, 0.6, 0.3]] * 2


def test_tied_scores_cannot_be_told_apart():
    assert not recall_at_precisions([1] * 8, [True] * 4 + [False] * 4).any()


def test_draws_are_balanced():
    # One other sentence in a hundred outranks the only tip, so it is seldom in a draw of one.
    recalls = recall_at_precisions([5, 9] + [0] * 99, [True] + [False] * 100, draws=400)
    assert 0.95 < recalls.mean() < 1


def test_distinctive_ngrams():
    tips = ["Make sure it is dry.", "Make sure it is shut."]
    others = ["It is my son's.", "It is my own."]
    assert distinctive(tips, others, 2, 2) == ["make sure", "sure it"]
    assert distinctive(others, tips, 1, 1) == ["my"]


def test_common_words_are_not_distinctive_of_the_larger_side():
    others = [f"the word{number} the my the thing{number}" for number in range(200)]
    assert distinctive(others, ["the you the use the lid"], 1, 1) == ["my"]


def test_agreement_beside_the_majority_class():
    sure, unsure = Guess("usage", 0.9), Guess("size", 0.3)
    found = agreement([("usage", sure), ("usage", sure), ("usage", unsure), ("size", unsure)])
    assert (found.accuracy, found.majority_accuracy) == (0.75, 0.75)
    assert found.macro_f1 == pytest.approx((4 / 5 + 2 / 3) / 2)
    assert found.majority_macro_f1 == pytest.approx(3 / 7)
    assert (found.shown, found.shown_accuracy) == (0.5, 1)
    assert agreement([]) is None


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=1))
def test_the_measures_agree_with_scikit_learn(pairs):
    first, second = map(list, zip(*pairs, strict=True))
    tips = [True] * len(first) + [False] * len(second)
    precision, recall, _ = precision_recall_curve(tips, first + second)
    wanted = [recall[precision >= least].max() for least in PRECISIONS]
    assert recall_at_precisions(first + second, tips, draws=1).tolist() == [wanted]
    found = agreement([(label, Guess(guess, 1)) for label, guess in pairs]).macro_f1
    assert found == pytest.approx(
        f1_score(first, second, labels=sorted(set(first)), average="macro")
    )
