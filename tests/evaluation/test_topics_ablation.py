"""The ablation and its judge, on model-written reviews."""

import pytest
import yaml

from twocents.errors import TwocentsError
from twocents.evaluation.topics import NounScore, ablation, cut, score_nouns
from twocents.evaluation.topics_judge import LISTS, Judge, plain, read_judge, shipped_judge
from twocents.evaluation.topics_sets import product_sets
from twocents.guides.catalog import Catalog
from twocents.review import Review
from twocents.text.nouns import Phrase

PADDING = "and then we were there again " * 4


def run(texts, strategy, judge=None):
    sets = product_sets([Review("inn", text) for text in texts], 1)
    return {
        row.level: row for row in ablation(sets, [strategy], Catalog(()), targets=9, judge=judge)
    }


def test_the_cut_removes_the_end():
    assert cut("a b  c\nd e", 20) == ("a b  c\nd ", "e")
    assert cut("a b  c\nd e", 80) == ("a ", "b  c\nd e")


def test_a_phrase_counts_by_all_or_any_of_its_nouns():
    suggested = [Phrase("battery life", ("battery", "life")), Phrase("big zoom", ("zoom",))]
    later = {"battery", "zoom", "strap", "flash"}
    assert score_nouns(suggested, later) == NounScore(0.1, 0.2, 0.25, 0.5)


def test_scores_by_noun_and_by_aspect():
    target = f"The price was low {PADDING}at the pool with a towel."
    judge = Judge({"price": ["price", "cost"], "pool": ["pool", "swimming"], "bed": ["bed"]})
    row = run([target, "The cost of the pool.", "The bed.", "A trip."], "ra-n", judge)[20]
    assert row.targets == 1
    assert row.nouns == NounScore(0.1, 0.1, 0.5, 0.5)
    # The cost is covered already, and a trip is no aspect.
    assert (row.aspects.new, row.aspects.precision, row.aspects.recall) == (2, 0.1, 1)


@pytest.mark.parametrize("strategy", ["ra-n", "aspects"])
def test_a_target_is_not_suggested_from(strategy, monkeypatch):
    from twocents.evaluation import topics

    mined = []
    mine = topics.mine_topics
    monkeypatch.setattr(topics, "mine_topics", lambda r, *rest: mined.extend(r) or mine(r, *rest))
    rows = run([PADDING * 2 + "with the trampoline.", "The bed."], strategy)
    assert [row.nouns.precision_max for row in rows.values()] == [0, 0, 0, 0]
    assert [review.text for review in mined] == ["The bed."] * (strategy == "aspects")


def test_colours_are_one_set_and_a_stock_review_joins_nothing():
    held = {"red": "abcd", "blue": "abce", "other": "axyz", "few": "q"}
    sets = product_sets([Review(p, text) for p, texts in held.items() for text in texts], 2)
    found = {s.product: "".join(sorted(r.text for r in s.reviews)) for s in sets}
    assert found == {"blue": "abcde", "other": "axyz"}


def test_the_judge_prefers_the_longest_term():
    judge = shipped_judge("hotel")
    assert judge.covered("Room service brought TOWELS.") == {"room service", "bathroom"}
    assert judge.covered("Back to the room. Service was slow.") == {"room", "staff"}
    assert [judge.aspect(name) for name in ("pool size", "minutes")] == ["pool", None]


@pytest.mark.parametrize("path", sorted(LISTS.iterdir()), ids=lambda path: path.stem)
def test_a_shipped_term_has_one_aspect(path):
    rows = yaml.safe_load(path.read_bytes()).values()
    terms = [term for row in rows for term in {plain(term) for term in row.split(",")}]
    assert len(terms) == len(set(terms))


@pytest.mark.parametrize(
    "text", ["Price: cost, fee", "Price: [cost, fee]", "Price:\n- Cost\n- fee"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_of_aspects(tmp_path, text, encoding):
    (tmp_path / "a").write_text(text, encoding=encoding)
    judge = read_judge(tmp_path / "a")
    assert {judge.aspect(word) for word in ("costs", "fee", "price")} == {"Price"}


@pytest.mark.parametrize("text", ["", "price", "price: {a: b}", "price: [", "- price"])
def test_a_bad_list_of_aspects(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(TwocentsError, match=r"mine\.yaml"):
        read_judge(tmp_path / "mine.yaml")
