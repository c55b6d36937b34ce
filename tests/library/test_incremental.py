"""Any order of steps gives the library that one fresh build does. The reviews are model-written."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from twocents.library import writer as writing
from twocents.library.matching import find_products
from twocents.library.store import Library
from twocents.library.writer import Added, Writer
from twocents.review import Review
from twocents.sources.listing import Listing

PRODUCTS = st.sampled_from(["K1", "2", "Pier House"])
NAMES = st.sampled_from(["", "Quill Camera", "Pier Hotel"])
CATEGORIES = st.sampled_from(["", "", "hotels", "gadget"])
TEXTS = [
    "The battery lasts all day and the zoom is smooth.",
    "The staff were kind, the room was clean and breakfast was good.",
    "The lens is sharp but the flash is weak.",
    "Our bed was soft, and the lobby is near the station.",
]
REVIEWS = st.builds(
    Review,
    PRODUCTS,
    st.sampled_from(TEXTS),
    st.sampled_from(["", "Good"]),
    NAMES,
    CATEGORIES,
    st.sampled_from([None, 1.0, 4.5]),
    st.sampled_from([None, 0, 7]),
)
SOURCES = st.sampled_from(["/a.csv", "/b.jsonl", "/c.review.md", "/d.md"])
ITEMS = st.lists(REVIEWS | st.builds(Listing, PRODUCTS, NAMES, CATEGORIES), max_size=6)
STEPS = st.lists(
    st.tuples(st.just("write"), SOURCES, ITEMS)
    | st.tuples(st.just("remove source"), SOURCES, st.none())
    | st.tuples(st.just("remove product"), PRODUCTS, st.none()),
    min_size=3,
    max_size=8,
)


def state(path):
    """All that a profile, a search or a listing can see."""
    library = Library(path)
    library.verify()
    found = [
        (product, library.reviews([product.id]), find_products(product.title, library, 20))
        for product in library.products()
    ]
    matches = [sorted(map(repr, library.matching([word]))) for word in ("battery", "good", "lobby")]
    library.close()
    return found, matches


@settings(max_examples=40, phases=[Phase.generate])
@given(STEPS, st.sampled_from([2, 1000]))
def test_any_order_of_steps_gives_a_fresh_build(steps, batch):
    files = {}
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(writing, "_BATCH_ROWS", batch)
        with Writer(Path(folder, "stepped")) as writer:
            for step, target, items in steps:
                if step == "write":
                    files[target] = items
                    writer.add(target, items, Added(), replace=True)
                elif step == "remove source":
                    files.pop(target, None)
                    writer.remove_source(target)
                else:
                    for source, held in files.items():
                        files[source] = [
                            i for i in held if isinstance(i, Listing) or i.product != target
                        ]
                    writer.remove_product(target)
        with Writer(Path(folder, "fresh")) as writer:
            for source in sorted(files, reverse=True):
                writer.add(source, files[source][::-1], Added())
        assert state(Path(folder, "stepped")) == state(Path(folder, "fresh"))


def revisions(tmp_path, *sources):
    path = Path(tempfile.mkdtemp(dir=tmp_path), "library")
    with Writer(path) as writer:
        for location, reviews in sources:
            writer.add(location, reviews, Added())
    return {product.id: product.revision for product in Library(path).products()}


def test_a_revision_follows_what_profiles_read_and_nothing_else(tmp_path):
    first, second, other = Review("A", TEXTS[0]), Review("A", TEXTS[1]), Review("B", TEXTS[2])
    base = revisions(tmp_path, ("/a.csv", [first, second, other]))
    assert base == revisions(
        tmp_path, ("/b.csv", [other, second, second]), ("/c.csv", [first, other])
    )
    for change in ({"text": "New."}, {"title": "New"}, {"rating": 2}, {"helpful": 3}):
        changed = revisions(tmp_path, ("/a.csv", [first._replace(**change), second, other]))
        assert (changed["A"] != base["A"], changed["B"]) == (True, base["B"])
    assert revisions(tmp_path, ("/a.csv", [first, second]), ("/mine.md", [first]))["A"] != base["A"]
