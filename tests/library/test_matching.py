"""A product is only ever itself. The names are model-written, in the shapes that shops use."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twocents.drafts.template import draft_name
from twocents.library.corpus import open_library
from twocents.library.matching import find_products, match_product
from twocents.library.store import Library, library_path
from twocents.library.writer import Added, Writer
from twocents.review import Review
from twocents.settings.model import CorpusEntry
from twocents.text.product_names import whole_name


def holding(*titles, category="x"):
    reviews = [
        Review(f"P{n}", f"Review {n}.", "", title, category) for n, title in enumerate(titles)
    ]
    with Writer(library_path()) as writer:
        writer.add("/a.csv", reviews, Added())
    return Library()


def meant(name, library):
    match = match_product(name, library)
    return match.problem or [product.name for product in match.products]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Galaxy S24", "Galaxy S24+"),
        ("Galaxy S24+", "Galaxy S24"),
        ("Galaxy S24", "Samsung Galaxy S24+ 5G, 256GB"),
        ("Galaxy S24", "Samsung Galaxy S24 Ultra"),
        ("Galaxy S24+", "Galaxy S24 Phone, 128GB Plus Free Gift"),
        ("Galaxy S25", "Galaxy S24"),
        ("Pixel 8", "Pixel 8 Pro"),
        ("Pixel 8", "Google Pixel 8a"),
        ("Pixel 8", "Pixel Fold, 8 GB"),
        ("Pixel 8 Pro", "Pixel 8"),
        ("Pixel 8 Pro", "Pixel 8 with Pro Camera"),
        ("Pixel 9 Pro", "Pixel 8 Pro"),
        ("Sony WH-1000XM5", "Sony WH-1000XM4 Headphones"),
        ("Canon Rebel T3", "Canon Rebel T3i"),
        ("Pentax K-5", "Pentax K-5 II Camera"),
        ("Rocky III", "Rocky II"),
        ("Portal", "Portal 2"),
        ("Xbox Series S", "Xbox Series X"),
        ("Xbox One", "Xbox One S Console"),
        ("Learning C", "Learning C++"),
        ("Learning C", "Learning C#"),
        ("Quill 1.5", "Quill 15"),
        ("Wynn Las Vegas", "Encore at Wynn Las Vegas"),
        ("Dune Road", "Pier Collection (Dune Road / Salt Marsh)"),
        ("Beef", "Fernway Beer Glasses, Set of 2"),
        ("Quill DVD+R", "Quill DVD-R"),
        ("Dune Road", "Dune Road Two"),
        ("パン", "ハン"),
        ("iPhone 15", "iPhone 15 Pro Max Silicone Case"),
        ("iPhone 15", "Apple iPhone 15 (6.1 inch) - Silicone Case with MagSafe"),
        ("iPhone 15", "iPhone 15 Case for Women"),
        ("iPhone 15", "Fast Charger Compatible with iPhone 15"),
        ("iPhone 15", "iPhone 15 USB-C Fast Charger"),
        ("Larkfield P20", "Larkfield P20 Screen Protector, 3 Pack"),
        ("Larkfield P20", "Larkfield P20 Battery"),
        ("Larkfield P20", "Fernway Tripod with Larkfield P20 Plate"),
    ],
)
def test_another_product_is_no_match_and_no_typo(name, title):
    assert meant(name, holding(title)) == "unknown"


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("galaxy s24 plus", "Galaxy S24+"),
        ("Galaxy S24+", "SAMSUNG Galaxy S24+ Plus Cell Phone, 256GB"),
        ("Galaxy S24", "SAMSUNG Galaxy S24 5G Cell Phone, 128 GB, Unlocked, Fast Charger"),
        ("Pixel 8", "Google Pixel 8 - Unlocked Android Smartphone with Case - Obsidian - 128 GB"),
        ("pixel8", "Google Pixel™ 8 128 GB"),
        ("sony wh1000xm4", "Sony WH-1000XM4 Wireless Headphones with Mic for Phone-Call"),
        ("quill power snap sx 50", "Quill PowerSnap SX50 HS 12.1 MP Camera (Black)"),
        ("Fire 7", 'Fire Tablet, 7" Display, 16 GB, Green Kid-Proof Case'),
        ("Apple Watch Series 9", "Apple Watch Series 9 GPS 41mm Aluminum Case with Sport Band"),
        ("Fernway Defender", "Fernway Defender Case for iPhone 15"),
        ("iPhone 15 case", "Fernway Case for iPhone 15"),
        ("Quill PowerCell 10000", "Quill PowerCell 10000 Portable Charger"),
        ("Quill E30", "Quill E30 2-Way Bookshelf Speakers"),
        ("Dune & Pier", "Dune and Pier Hôtel"),
    ],
)
def test_a_long_title_is_found_by_its_short_name(name, title):
    assert meant(name, holding(title)) == [title]


def test_a_phone_is_found_among_its_cases_and_siblings():
    crowd = [f"Maker{n} Pixel 8 Case" for n in range(400)] + ["Pixel 8 Pro", "Pixel 8a"]
    library = holding(*crowd, "Google Pixel 8 Unlocked Phone")
    assert meant("Pixel 8", library) == ["Google Pixel 8 Unlocked Phone"]
    assert find_products("pixel 8", library, 1)[0].name == "Google Pixel 8 Unlocked Phone"
    assert meant("Pixle 8 Pro", library) == "typo"
    assert meant("Pixle 9 Pro", library) == "unknown"


def test_the_work_for_a_title_does_not_grow_with_the_library(monkeypatch):
    library = holding(*(f"Quill PowerSnap ZR{n} Digital Camera" for n in range(2000)))
    read, rows = [], library.rows
    monkeypatch.setattr(library, "rows", lambda *a: read.append(rows(*a)) or read[-1])
    hints = ("Quill PowerSnap ZR77 review: a year of use", "Quill PowerSnap ZR77")
    assert [len(match_product(hint, library).products) for hint in hints] == [0, 1]
    assert len(read) + sum(map(len, read)) < 30


@settings(max_examples=25)
@given(st.text(max_size=30) | st.text('ab1.+#&"(), -', max_size=12))
def test_any_name_finds_its_own_product(name):
    library_path().unlink(missing_ok=True)
    library = holding(name)
    assert find_products(name, library, 1) == (library.products() if whole_name(name) else [])
    library.close()


def test_the_next_model_does_not_fail_a_check(twocents, tmp_path):
    holding("Pixel 8 Pro")
    (tmp_path / "a.review.md").write_text("---\nproduct: Pixel 9 Pro\n---\nThe screen is sharp.")
    (entry,) = json.loads(twocents("check", "a.review.md", "--format", "json").stdout)["files"]
    found = [f["severity"] for f in entry["diagnostics"] if f["rule"] == "unknown-product"]
    assert found == ["info"]


def test_reviews_of_a_plus_model_are_its_own(twocents):
    for product in ("Galaxy S24", "Galaxy S24+", "galaxy s24 plus"):
        twocents("corpus", "add", "-", "--product", product, stdin=f"I like my {product}.")
    assert {p.id: p.reviews for p in Library().products()} == {"Galaxy S24": 1, "Galaxy S24+": 2}


def test_two_products_never_share_a_drafts_name():
    long = "Quill PowerSnap SX50 HS 12.1 MP Digital Camera with 50x Wide Zoom"
    names = ["Galaxy S24", "Galaxy S24+", "C", "C#", "C++", "🍕", "🍔", "Top 5", "Top 5%"]
    names += [f"{long} (Black)", f"{long} (Red)"]
    assert len(set(map(draft_name, names))) == len(names)
    assert list(map(draft_name, names[:2])) == ["galaxy-s24.review.md", "galaxy-s24-plus.review.md"]


SHOE = "101,Trail Running Shoe,The sole grips well on wet rock.\n"
MACHINE = "101,Espresso Machine,The steam wand is strong and hot.\n"


def shop(tmp_path, name, *rows):
    (tmp_path / name).write_text("product_id,product_name,review\n" + "".join(rows))
    return tmp_path / name


def counts(library):
    return {product.id: product.reviews for product in library.products()}


def test_equal_ids_with_wholly_different_names_do_not_merge(twocents, tmp_path):
    twocents("corpus", "add", shop(tmp_path, "a.csv", SHOE))
    for _ in range(2):
        said = twocents("corpus", "add", shop(tmp_path, "b.csv", MACHINE)).stderr
        assert "'Espresso Machine' is held apart as '101 (Espresso Machine)'" in said
        assert counts(Library()) == {"101": 1, "101 (Espresso Machine)": 1}
    assert meant("espresso machine", Library()) == ["Espresso Machine"]


@pytest.mark.parametrize(
    "rows",
    [
        ["101,Ridge Trail Shoes (Blue),Runs small.\n"],
        ["101,,Runs small.\n"],
        ["101,Ridgeback,Runs small.\n", SHOE.replace("Trail Running Shoe", "Ridgeback")],
    ],
    ids=["alike", "unnamed", "renamed"],
)
def test_equal_ids_of_one_product_merge(twocents, tmp_path, rows):
    twocents("corpus", "add", shop(tmp_path, "a.csv", SHOE), shop(tmp_path, "b.csv", *rows))
    assert counts(Library()) == {"101": 2}


def test_a_corpus_settles_a_clash_as_a_fresh_checkout_would(tmp_path):
    corpus = (CorpusEntry(str(tmp_path / "*.csv")),)
    shop(tmp_path, "b.csv", MACHINE)
    open_library(corpus).close()
    shop(tmp_path, "a.csv", SHOE)
    library = open_library(corpus)
    assert counts(library) == {"101": 1, "101 (Espresso Machine)": 1}
    assert "is held apart" in library.problems()[0]


@pytest.mark.parametrize("category", ["book", "movie", "album"])
@pytest.mark.parametrize(
    ("name", "title", "is_meant"),
    [
        ("Ice Station", "Ice Station Zebra", False),
        ("Ice Station", "Ice Station Zebra (DVD)", False),
        ("The Mummy (Widescreen)", "The Mummy Returns (Widescreen)", False),
        ("Illusions", "Necessary Illusions", False),
        ("Dawn", "Before the Dawn", False),
        ("The Rescue", "Rescue Me - The Complete Second Season", False),
        ("Ice Station", "Ice Station: A Novel", True),
        ("Ice Station", "The Ice Station by Pat Example", True),
        ("Ice Station", "Ice Station Blu-ray", True),
        ("Deathly Hallows", "Harry Potter and the Deathly Hallows (Book 7)", True),
        ("Skyrim", "The Elder Scrolls V: Skyrim Special Edition", True),
        ("Witcher 3", "The Witcher 3 Wild Hunt", True),
    ],
)
def test_a_piece_of_a_works_title_is_another_work(name, title, is_meant, category):
    assert meant(name, holding(title, category=category)) == ([title] if is_meant else "unknown")


@pytest.mark.parametrize("category", ["hotel", "hostel", ""])
@pytest.mark.parametrize(
    ("name", "title", "is_meant"),
    [
        ("Hilton Times Square", "Hilton Garden Inn Times Square", False),
        ("Marlinspur Hotel", "Courtyard Marlinspur Hotel", False),
        ("Quill Hotel Leeds", "Quill Hotel Leeds Airport", False),
        ("Hilton Times Square", "The Hilton Hotel Times Square, New York", True),
        ("Marlinspur", "Hotel Marlinspur Lisbon", True),
        ("Hilton Garden Inn", "Hilton Garden Inn Times Square", True),
    ],
)
def test_another_hotel_of_a_chain_is_only_offered(name, title, is_meant, category):
    library = holding(title, category=category)
    assert meant(name, library) == ([title] if is_meant else "unknown")
    assert [product.name for product in find_products(name, library, 1)] == [title]


@pytest.mark.parametrize("column", ["product_name", "product"])
def test_spellings_of_a_name_are_one_product(twocents, tmp_path, column):
    files = {"a": ["KETTLE", "\uff2bettle", "Kettle", "DVD+R Box", "DVD-R Box"], "b": ["kettle"]}
    for file, names in files.items():
        rows = "".join(f"{name},I like it for reason {file}{n}.\n" for n, name in enumerate(names))
        (tmp_path / f"{file}.csv").write_text(f"{column},review\n{rows}", encoding="utf-8")
    twocents("corpus", "add", "a.csv", "b.csv")
    twocents("corpus", "add", "a.csv", "--replace")
    assert counts(Library()) == {"Kettle": 4, "DVD+R Box": 1, "DVD-R Box": 1}


def test_ids_that_differ_in_case_stay_apart(twocents, tmp_path):
    twocents("corpus", "add", shop(tmp_path, "a.csv", "aB3,,Runs small.\n", "Ab3,,Runs hot.\n"))
    assert counts(Library()) == {"aB3": 1, "Ab3": 1}
