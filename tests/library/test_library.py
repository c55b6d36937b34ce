import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from twocents.errors import TwocentsError
from twocents.library import schema
from twocents.library.corpus import corpus_is_current, corpus_stamp, open_library
from twocents.library.matching import find_products
from twocents.library.store import Library, library_path
from twocents.library.writer import Added, Writer
from twocents.review import Review
from twocents.settings.model import CorpusEntry
from twocents.sources.listing import Listing

NAMES = {
    "B01": "Quill PowerSnap SX50 HS Digital Camera (Black)",
    "B02": "Quill PowerSnap SX 500 Digital Camera",
    "0767": "Hôtel L'Étoile",
    "usa_leeds_pier_house": "",
}


def add(items, location="/a.csv"):
    with Writer(library_path()) as writer:
        writer.add(location, items, Added())


@pytest.mark.parametrize(
    ("name", "product"),
    [
        ("quill sx50", "B01"),
        ("SX 50 power snap", "B01"),
        ("sx500", "B02"),
        ("quill-powersnap-sx50-hs", "B01"),
        ("Qiull PowerSnpa SX50", "B01"),
        ("quill sx50 superzoom", "B01"),
        ("b01", "B01"),
        ("0767", "0767"),
        ("hotel letoile", "0767"),
        ("etoille", "0767"),
        ("Pier Ho", "usa_leeds_pier_house"),
    ],
)
def test_loose_names_are_found_among_many_like_them(name, product):
    crowd = [
        Review(f"C{n}", "Fine.", "", f"Quill PowerSnap ZR{n}9 Camera", "camera") for n in range(400)
    ]
    add(crowd + [Review(key, "Fine.", product_name=name) for key, name in NAMES.items()])
    assert find_products(name, Library(), 1)[0].id == product


@pytest.mark.parametrize("odd", ["", '" OR *', "\0", "\ud800", "NEAR(a b)", "a " * 5000, "ﬁ²_"])
def test_odd_queries_find_nothing(odd):
    add([Review("K1", "Good.")])
    library = Library()
    assert (library.product(odd), find_products(odd, library, 5), library.matching([odd])) == (
        None,
        [],
        [],
    )


def test_it_follows_a_library_that_appears_changes_and_goes():
    library = Library()
    versions = [library.version()]
    assert library.is_empty()
    assert not library_path().exists()
    for text in ("One.", "Two."):
        add([Review("K1", text)])
        versions.append(library.version())
    assert library.version() == versions[-1]
    assert library.product("K1").reviews == 2
    assert len(set(versions)) == 3


def test_the_one_file_is_whole_after_an_import_while_an_editor_reads(tmp_path):
    add([Review("K1", "One.")])
    with closing(Library()) as editor:
        editor.version()
        add([Review("K1", "Two.")])
        shutil.copy(library_path(), tmp_path / "copy")
    assert Library(tmp_path / "copy").product("K1").reviews == 2


def test_a_limit_takes_the_same_sample_of_colours_that_share_reviews():
    add(
        [
            Review(key, f"Review {n}.")
            for key, span in (("red", range(40)), ("blue", range(10, 90)))
            for n in span
        ]
    )
    library = Library()
    every = library.reviews(["red", "blue"])
    assert len(every) == len({review.text for review in every}) == 90
    assert library.reviews(["blue", "red"], 20) == every[:20]
    assert library.overlaps("red", ["blue", "green"]) == {"blue": 0.75}


def test_names_and_categories():
    stay = "The room was clean, the staff at reception were kind and the hotel breakfast was good."
    add([Listing("B1", "Quill Buds")], "/meta.jsonl")
    add(
        [
            Review("B1", "Fine.", "", "Misnamed", "earbuds"),
            Review("X", "Fine.", category="widget"),
            Review("H", stay),
        ]
    )
    found = {product.id: (product.name, product.category) for product in Library().products()}
    assert found == {"B1": ("Quill Buds", "headphones"), "X": ("", "widget"), "H": ("", "hotel")}


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_a_library_written_by_each_version_opens_whole(version, twocents):
    """When the format changes, add a file that the new code made from reviews.jsonl."""
    folder = Path(__file__).parent / "libraries"
    shutil.copy(folder / f"{version}.sqlite", library_path())
    exported = twocents("corpus", "export", "--redact").stdout
    assert exported == (folder / "reviews.jsonl").read_text("utf-8")
    assert "0 added, 3 already held" in twocents("corpus", "add", folder / "reviews.jsonl").stderr
    assert [review.product for review in Library().matching(["descale"])] == ["K1"]


def test_an_upgrade_is_all_or_nothing(monkeypatch):
    add([Review("K1", "Kept.")])
    step = "ALTER TABLE products ADD COLUMN brand TEXT;\n"
    released = schema.MIGRATIONS
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, step + "DELETE FROM reviews;\nNOT SQL"))
    with pytest.raises(TwocentsError, match="Nothing in it was changed"):
        Library().products()
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, step))
    assert [review.text for review in Library().reviews(["K1"])] == ["Kept."]
    with closing(sqlite3.connect(library_path())) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(released) + 1,)


def write(path, *texts, product="K1"):
    path.write_text("".join(json.dumps({"product": product, "text": t}) + "\n" for t in texts))


def texts(corpus):
    with closing(open_library(corpus)) as library:
        return sorted(review.text for review in library.every_review())


def test_a_corpus_follows_its_files_and_ignores_the_library(tmp_path):
    add([Review("K1", "From the library.")])
    folder = tmp_path / "[data]"
    folder.mkdir()
    corpus = (CorpusEntry(str(folder / "*.jsonl")),)
    write(folder / "a.jsonl", "One.", "Two.")
    write(folder / "b.jsonl", "Two.", "Three.")
    assert not corpus_is_current(corpus)
    assert texts(corpus) == ["One.", "Three.", "Two."]
    assert corpus_is_current(corpus)
    before = corpus_stamp(corpus)
    write(folder / "a.jsonl", "Uno.", "Two.", "")
    (folder / "b.jsonl").unlink()
    assert corpus_stamp(corpus) != before
    assert texts(corpus) == ["Two.", "Uno."]
    assert [problem[-27:] for problem in open_library(corpus).problems()] == [
        "a.jsonl:3: skipped, no text"
    ]
    renamed = (CorpusEntry(corpus[0].path, product="Kettle"),)
    assert [product.id for product in open_library(renamed).products()] == ["Kettle"]


def test_a_fresh_checkout_is_not_read_again(tmp_path):
    corpus = (CorpusEntry(str(tmp_path / "a.jsonl")),)
    for when in (1, 2):
        write(tmp_path / "a.jsonl", "One.", "")
        os.utime(tmp_path / "a.jsonl", (when, when))
        library = open_library(corpus)
        assert (library.rows("SELECT last_run FROM sources"), len(library.problems())) == (
            [(1,)],
            1,
        )


def test_a_corpus_survives_its_cache(tmp_path, home):
    write(tmp_path / "a.jsonl", "One.")
    corpus = (CorpusEntry(str(tmp_path / "a.jsonl")),)
    texts(corpus)
    (cached,) = home.glob("cache/corpora/*.sqlite")
    cached.write_bytes(b"junk" * 1000)
    assert texts(corpus) == ["One."]
    library = open_library(corpus)
    shutil.rmtree(home / "cache", ignore_errors=True)
    assert library.product("K1").reviews == 1
    library.close()
    assert texts(corpus) == ["One."]


def test_a_corpus_needs_no_cache_folder(tmp_path, home):
    write(tmp_path / "a.jsonl", "One.")
    corpus = (CorpusEntry(str(tmp_path / "a.jsonl")),)
    (home / "cache").write_text("in the way")
    assert texts(corpus) == ["One."]


def test_a_corpus_that_cannot_be_read_is_an_error_every_time(tmp_path):
    corpus = (CorpusEntry(str(tmp_path / "a.jsonl")),)
    with pytest.raises(TwocentsError, match="has no review file at"):
        open_library(corpus)
    write(tmp_path / "a.jsonl", "One.")
    texts(corpus)
    (tmp_path / "a.jsonl").write_text("{broken\n")
    for _ in range(2):
        with pytest.raises(TwocentsError, match=r"a\.jsonl:1: skipped, broken JSON"):
            open_library(corpus)


def test_the_caches_of_old_corpora_go(tmp_path, home):
    for name in ("a.jsonl", "b.jsonl"):
        write(tmp_path / name, "One.")
        for cached in home.glob("cache/corpora/*.sqlite"):
            os.utime(cached, (0, 0))
        texts((CorpusEntry(str(tmp_path / name)),))
    assert len(list(home.glob("cache/corpora/*.sqlite"))) == 1
