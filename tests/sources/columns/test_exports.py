"""Files in the shapes of real exports. Only their field names are the sites' own."""

import csv
import io
import json
from pathlib import Path

import pytest

from twocents.errors import TwocentsError

KETTLE = [
    "The kettle boils a full litre in about three minutes and the handle stays cool.",
    "After two months the lid started to stick, so I now open it with both hands.",
    "It is quiet enough to use while the baby sleeps in the next room.",
]
INN = [
    "The rooms at the back are quiet and the breakfast runs until eleven.",
    "Parking is tight, so leave the car at the station and walk up the hill.",
]
TITLES = ["Quick to boil", "Sticky lid", "Quiet enough"]
PLACES = {"product": ["Example Inn", "Sample Cafe"], "text": INN, "rating": [4, 4]}
EXPECTED = {
    "trustpilot.json": {"text": KETTLE, "title": TITLES, "rating": [5, 4, 3]},
    "g2.json": {"title": TITLES, "rating": [4.5] * 3, "helpful": [None] * 3},
    "booking.json": {
        "text": [
            f"{INN[0]}\nThe shower was loud and the window would not open at all.",
            f"{INN[1]}\nThe lift was out of order for the whole of our stay.",
        ],
        "rating": [4, 4],
    },
    "aliexpress.json": {"text": KETTLE, "rating": [5] * 3},
    "walmart.json": {"product": ["Acme Kettle"] * 3, "text": KETTLE, "title": TITLES},
    "yelp.json": {"product": ["Example Inn"] * 2, "text": INN, "title": ["", ""]},
    "takeout-2022.json": PLACES,
    "takeout-2025.json": PLACES,
    "goodreads.csv": {
        "product_name": ["The Salt Road", "Iron Winter", "One Evening"],
        "title": [""] * 3,
        "rating": [4, 3, 2],
    },
    "letterboxd.csv": {"product": ["Harbour Chase", "Loud Fog", "Two Leads"], "rating": [3.5] * 3},
}


@pytest.fixture
def export(read):
    folder = Path(__file__).with_name("exports")
    return lambda name, **request: read(name, (folder / name).read_bytes(), **request)


@pytest.mark.parametrize("name", EXPECTED)
def test_an_export_is_read(export, name):
    expected = EXPECTED[name]
    found = export(name, product=None if {"product", "product_name"} & expected.keys() else "P")
    assert {field: [getattr(r, field) for r in found] for field in expected} == expected


def test_likes_and_dislikes_are_joined(export):
    assert export("g2.json", product="P")[2].text == (
        "The guides are clear enough that I set up a server on my first try.\n"
        "There is no region near us, so the pages load a little slowly."
    )


def test_a_flag_is_no_product(export):
    with pytest.raises(TwocentsError, match="Give --product NAME"):
        export("trustpilot.json")


@pytest.mark.parametrize("header", ["", "name,{}text\n", "wer,{}meinung\n"])
@pytest.mark.parametrize("mail", ["", "{}@example.com,"])
@pytest.mark.parametrize("names", [["Jane Okafor", "Bob Smith"], ["jane82", "bob7"], ["Jane"] * 2])
def test_names_that_recur_are_no_products(read, header, mail, names):
    rows = [
        f'{names[n % 2]},{mail.format(n % 2)}"{n} {KETTLE[n % 3]} - {names[n % 2]}"\n'
        for n in range(12)
    ]
    with pytest.raises(TwocentsError, match="Give --product NAME"):
        read("a.csv", header.format("email," * bool(mail)) + "".join(rows))


def test_a_column_that_the_reviews_speak_of_is_the_product(read):
    rows = [("Jane Okafor", "Quill Kettle", text) for text in KETTLE]
    rows += [("Jane Okafor", "Harbour Rooms", text) for text in INN]
    found = read("a.csv", "".join(f'{who},{what},"{text}"\n' for who, what, text in rows))
    assert [review.product for review in found] == [row[1] for row in rows]


def test_the_longest_nested_list_of_prose_is_the_reviews(read):
    page = {
        "banners": [{"message": "Delivery is free on all of your orders this week"}],
        "happy": [{"words": text} for text in KETTLE],
        "unhappy": [{"words": INN[0]}],
    }
    found = read("a.json", json.dumps(page), product="P")
    assert [review.text for review in found] == [*KETTLE, INN[0]]


def table(*rows):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize("spell", [repr, json.dumps])
def test_records_within_cells_are_opened(read, spell):
    answers = [{"love": {"text": "What do you like best?", "value": t}} for t in KETTLE + INN]
    rows = [(7, spell({"product_name": "Quill", "answers": answer})) for answer in answers]
    found = read("a.csv", table(("id", "attributes"), *rows))
    assert [(r.product, r.text) for r in found] == [("Quill", text) for text in KETTLE + INN]

    rows = [("K1", spell(KETTLE)), ("K2", "[]"), ("H1", spell([{"text": INN[0]}]))]
    found = read("a.csv", table(("sku", "reviews"), *rows))
    assert [(r.product, r.text) for r in found] == [*(("K1", t) for t in KETTLE), ("H1", INN[0])]


def test_a_count_of_reviews_is_no_text(read):
    with pytest.raises(TwocentsError, match="no column holds reviews"):
        read(
            "a.csv",
            table(("room", "reviews"), *enumerate([9, 12, 30, 7, *["xxx"] * 9])),
            product="P",
        )


def test_a_name_is_a_better_product_than_the_address_of_a_page(read):
    page = {"summary": {"product_name": "Quill"}, "reviews": [{"text": INN[0]}]}
    assert read("a.json", json.dumps({"https://example.com/p/1": page}))[0].product == "Quill"


def test_one_column_beside_row_numbers(read):
    found = read("a.csv", table(("", "reviews"), *enumerate(KETTLE)), product="P")
    assert [review.text for review in found] == KETTLE


def test_a_line_within_a_review_is_no_header(read):
    texts = [f"{INN[0]}\nCons:\n{INN[1]}", *INN]
    found = read("a.csv", table(*(("Harbour Rooms", text) for text in texts)))
    assert [(r.product, r.text) for r in found] == [("Harbour Rooms", text) for text in texts]


def test_the_parts_of_a_form_are_joined(read):
    header = ("urlDrugName", "benefitsReview", "commentsReview")
    found = read("a.csv", table(header, ("quillex", *INN), ("brookin", *KETTLE[:2])))
    assert (found[0].product, found[0].text) == ("quillex", "\n".join(INN))


def test_the_steps_of_a_scale_are_no_products(read):
    steps = ["Mild Side Effects", "Severe Side Effects", "No Side Effects"] * 3
    rows = [(step, f"I had some side effects. {n} {INN[0]}") for n, step in enumerate(steps)]
    with pytest.raises(TwocentsError, match="Give --product NAME"):
        read("a.csv", table(("effects", "text"), *rows))


def test_a_shop_is_the_product_only_where_nothing_else_is(read):
    header = ("store_id", "store_name", "product_name", "text")
    rows = [(1, "Corner Shop", "Quill", KETTLE[0]), (1, "Corner Shop", "Brook", KETTLE[1])]
    assert [review.product for review in read("a.csv", table(header, *rows))] == ["Quill", "Brook"]
    found = read("a.csv", table(("store_name", "text"), ("Corner Shop", INN[0])))
    assert found[0].product == "Corner Shop"


@pytest.mark.parametrize(
    "record",
    [
        {"name": "Jane Okafor", "email": "jane@example.com", "reviews": [{"text": INN[0]}]},
        {"handle": "@jane", "text": INN[0]},
    ],
)
def test_a_writers_account_is_no_product(read, record):
    with pytest.raises(TwocentsError, match="Give --product NAME"):
        read("a.json", json.dumps([record]))


def test_a_name_beside_the_reviewers_is_the_products(read):
    rows = [("Shear Joy", "Jane Okafor", text) for text in INN]
    assert read("a.csv", table(("salon_name", "reviewer", "text"), *rows))[0].product == "Shear Joy"
