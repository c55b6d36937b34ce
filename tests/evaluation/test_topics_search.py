from statistics import fmean

import pytest

from twocents.evaluation.topics import ablation
from twocents.evaluation.topics_search import search
from twocents.evaluation.topics_sets import product_sets
from twocents.guides.catalog import Catalog
from twocents.sources.reading import read_reviews


def test_the_search_agrees_with_the_ablation_at_the_papers_thresholds(examples):
    sets = product_sets(read_reviews(str(examples / "reviews/larkfield-p20.jsonl")), 10)
    found = search(sets, "ra-ans-n", 8, lambda *_: None)
    rows = ablation(sets, ["ra-ans-n", "ra-n"], Catalog(), targets=8)
    with_rules, plain = (
        fmean(r.nouns.precision_min for r in part) for part in (rows[:4], rows[4:])
    )
    [papers] = [p for p in found.points if (p.support, p.confidence) == (2, 0.5)]
    assert (papers.precision, found.plain_precision) == pytest.approx((with_rules, plain))
    assert max(found.points, key=lambda p: (p.precision, p.recall)).best
    assert not min(found.points, key=lambda p: (p.precision, p.recall)).best
