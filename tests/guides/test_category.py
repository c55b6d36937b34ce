"""Guessing a category. Every text is model-written."""

from itertools import groupby

import pytest

from twocents.guides.catalog import Catalog
from twocents.guides.category import Guess, infer_from_reviews, recognizer
from twocents.guides.classifier import NONE, classifier, words_in
from twocents.guides.known import known_names
from twocents.guides.search import search_guides

CATALOG = Catalog()
guess = recognizer(CATALOG).guess
STAY = (
    "We stayed three nights at this hotel in May. The room was small but the staff were kind, and "
    "breakfast was included. The restaurant downstairs serves good food, and we left the car in "
    "its garage. "
)
CHECKUP = (
    "I went in for a filling and a clean. The hygienist was gentle, the injection did not hurt, "
    "and my tooth has been fine since. "
)


@pytest.mark.parametrize(
    ("name", "text", "guide"),
    [
        ("", STAY, "hotel"),
        ("", CHECKUP, "dentist"),
        ("", "The zoom is smooth and the pictures are clear, but the flash is weak.", "camera"),
        ("", "The waiter was slow but the biryani and the desserts were tasty.", "restaurant"),
        ("", "This little air fryer makes good chips.", "air-fryer"),
        ("", "These boots leak.", "boots"),
        ("", "It arrived on Monday and I like it a lot.", None),
        ("", "I like this car", None),
        ("", "", None),
        ("B00X4WHP5E", "", None),
        ("B00X4WHP5E", CHECKUP, "dentist"),
        ("Omron blood pressure monitor", "", "health-device"),
        ("Planet Fitness", "", "gym"),
        ("Trail Running Shoe", "", "running-shoes"),
        ("Running Shoe", "", "running-shoes"),
        ("Hiking Boot", "", "boots"),
        ("Acme camera", "", "camera"),
        ("Acme cookware", "", "cookware"),
        ("Air Fryer Liners", "", None),
        ("Padded Camera Bag for Travel", "", "bag"),
        ("Crispwell Air Fryer", "The chicken was tasty and the fries were delicious.", "air-fryer"),
        (
            "Hard Candy",
            "This novel has a thin plot and flat characters. The author wrote a better book, and "
            "I gave up reading after ten chapters.",
            "book",
        ),
    ],
)
def test_guess(name, text, guide):
    assert guess(name, text).guide == guide


def test_it_says_what_decided():
    assert guess("Planet Fitness") == Guess("gym", "name")
    assert guess("Bright & Sons", CHECKUP) == Guess("dentist", "text")
    assert guess("Model 7", description="A cordless drill with two batteries.").guide == "drill"


def test_where_it_is_not_sure_it_has_candidates():
    unsure = guess(text="The battery lasts all day and the screen is bright.")
    assert (unsure.guide, unsure.source, len(unsure.candidates)) == (None, None, 3)
    assert {"laptop", "phone"} <= set(unsure.candidates)


@pytest.mark.parametrize(("text", "guide"), [(STAY, "hotel"), (CHECKUP, "dentist")])
def test_the_guess_holds_still_as_a_draft_is_typed(text, guide):
    guesses = (guess(text=text[:end]).guide for end in range(len(text)))
    assert [each for each, _ in groupby(guesses)] == [None, guide]


def test_a_product_is_judged_by_its_reviews_together():
    pans = ["This pan heats evenly.", "Eggs slide off this skillet.", "Great!", "A heavy pan."]
    assert infer_from_reviews("B01", [*pans * 3, "This book is dull."], CATALOG) == "cookware"
    assert infer_from_reviews("B01", ["Great!", "Not for me.", "Five stars"], CATALOG) is None
    assert infer_from_reviews("Oak Stroller", [], CATALOG) == "stroller"


def test_praise_that_fits_anything_picks_no_narrow_guide():
    praise = ["Nice product.", "Good quality, value for money.", "Awesome, fast delivery."]
    assert guess(text=" ".join(praise)).guide in (None, "general")
    assert infer_from_reviews("", praise * 10, CATALOG) in (None, "general")


def test_a_name_in_the_singular_narrows_a_department():
    assert CATALOG.match_name("Trail Running Shoe", "shoes") == "running-shoes"
    assert CATALOG.match_name("Short Stories") is None


@pytest.mark.parametrize("odd", ["\ud800", "\0", "İß 猫 ﬁ ½ ٣", "'", "a " * 5000, "_-_", "ͅ ﾞ"])
def test_any_characters_will_do(odd):
    assert guess(odd, odd, odd).guide is None
    assert set(search_guides(odd, CATALOG)) <= set(CATALOG.names())


def test_the_model_and_the_known_names_are_of_the_shipped_guides():
    guides = set(CATALOG.names()) - {"anything"}
    assert set(classifier().classes) == {*guides, NONE}
    for name, meant in known_names().items():
        assert name.split() == words_in(name) and set(meant) <= guides


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("muse", "museum"),
        ("earbuds", "headphones"),
        ("dentsit", "dentist"),
        ("Keurig", "coffee"),
    ],
)
def test_search(query, first):
    assert search_guides(query, CATALOG)[0].startswith(first)
