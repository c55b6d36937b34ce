"""Inferring a category. Every text is model-written."""

from itertools import groupby

import pytest

from twocents.guides.catalog import Catalog
from twocents.guides.category import infer_category, infer_from_reviews

CATALOG = Catalog()
STAY = (
    "We stayed three nights in May. The room was small but the staff were kind, and breakfast was "
    "included. The restaurant downstairs serves good food, and we left the car in its garage. "
)


@pytest.mark.parametrize(
    ("name", "text", "guide"),
    [
        ("", STAY, "hotel"),
        ("", "The zoom is smooth and the lens is sharp, but the flash is weak.", "camera"),
        ("", "The waiter was slow but the biryani and the desserts were tasty.", "restaurant"),
        ("", "This little air fryer makes good chips.", "air-fryer"),
        ("", "These boots leak.", "boots"),
        ("", "This camera bag is roomy.", "bag"),
        ("", "It arrived on Monday and I like it a lot.", None),
        ("", "In this case it fits my laptop and my phone.", None),
        ("", "This laptop stand wobbles.", None),
        ("", "I like this car", None),
        ("", "", None),
        ("Crispwell Air Fryer", "The chicken was tasty and the fries were delicious.", "air-fryer"),
        ("Hard Candy", "This book has a thin plot. The author wrote a better novel.", "book"),
    ],
)
def test_infer(name, text, guide):
    assert infer_category(name, text, CATALOG) == guide


def test_the_guess_holds_still_as_a_draft_is_typed():
    guesses = (infer_category("", STAY[:end], CATALOG) for end in range(len(STAY)))
    assert [guess for guess, _ in groupby(guesses)] == [None, "hotel"]


def test_reviews_vote():
    pans = ["This pan heats evenly.", "This skillet is heavy.", "Great!"]
    assert infer_from_reviews("B01", [*pans, "This book is dull."], CATALOG) == "cookware"
    assert infer_from_reviews("B01", [pans[0], "This book is dull."], CATALOG) is None
    assert infer_from_reviews("B01", [pans[0], *["Great!"] * 11], CATALOG) is None
    assert infer_from_reviews("Oak Stroller", [], CATALOG) == "stroller"
