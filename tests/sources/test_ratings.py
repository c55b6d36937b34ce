"""Ratings are stored out of five."""

import json

import pytest


def stored(read, given, column="score"):
    rows = "".join(f"A,Stay {number},{rating}\n" for number, rating in enumerate(given))
    return [review.rating for review in read("a.csv", f"product,text,{column}\n{rows}")]


@pytest.mark.parametrize(
    ("column", "given", "ratings"),
    [
        ("rating", [2, 9, 10], [1, 4.5, 5]),
        ("score", [10, 40, 50], [1, 4, 5]),
        ("score", [8, 43, 47], [0.4, 2.15, 2.35]),
        ("Rating (1-10)", [2, 4], [1, 2]),
        ("stars", [4, 5, 45], [4, 5, None]),
        ("stars", [4] * 11 + [6], [4] * 11 + [None]),
    ],
)
def test_the_scale_is_found(read, column, given, ratings):
    assert stored(read, given, column) == ratings


def test_a_sorted_file_has_one_scale(read):
    assert stored(read, [2, 3, 4] * 2_000 + [9, 10] * 100) == [1, 1.5, 2] * 2_000 + [4.5, 5] * 100


@pytest.mark.parametrize("last", ["Total,,9.5", "Total,2 reviews,9.5"])
def test_a_row_of_totals_changes_no_rating(read, last):
    found = read("a.csv", f"sku,body,stars\nA,Smooth zoom,4.5\nA,Sharp lens,5\n{last}\n")
    assert [review.rating for review in found] == [4.5, 5]


def test_a_page_that_states_no_scale(read):
    review = {"@type": "Review", "reviewBody": "Quick.", "reviewRating": {"ratingValue": 9}}
    page = f'<html><script type="application/ld+json">{json.dumps(review)}</script>'
    assert read("a.html", page, product="P")[0].rating == 4.5


def test_goodreads_zero_is_no_rating(read):
    assert stored(read, [0, 4], "My Rating") == [None, 4]
