from dataclasses import astuple

from twocents.evaluation.tips_places import characteristics, with_votes
from twocents.labels.table import Labelled
from twocents.review import Review

ROWS = [
    Labelled("Its fine.", False, review="1", product="P", position=1),
    Labelled("Dry it flat or it will stretch.", True, review="1", product="P", position=2),
    Labelled("Buy two.", True, review="1", product="P", position=4),
    Labelled("Nice.", False, review="2", product="P", position=1),
]


def test_table_5():
    reviews = [Review("P", "It's fine. Dry it flat or it will stretch.", helpful=7)]
    found = characteristics(with_votes(ROWS, reviews))
    assert {name: list(map(astuple, bins)) for name, bins in found.items()} == {
        "words in the sentence": [("1-5", 3, 0.5, 1 / 3), ("6-9", 1, 0.5, 1.0)],
        "sentences in the review": [("1-2", 1, 0.0, 0.0), ("4", 3, 1.0, 2 / 3)],
        "place in the review": [("first", 2, 0, 0), ("middle", 1, 0.5, 1), ("last", 1, 0.5, 1)],
        "helpful votes": [("2+", 3, 1.0, 2 / 3)],
    }


def test_parts_without_their_columns_are_left_out():
    assert list(characteristics([Labelled("Buy two.", True)])) == ["words in the sentence"]
