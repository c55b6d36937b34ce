"""The last import can be taken back, and what is removed is erased. Reviews are model-written."""

import json
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from twocents.cache.store import Cache
from twocents.errors import TwocentsError
from twocents.library.edit import digest_of
from twocents.library.importing import Import
from twocents.library.removing import remove
from twocents.library.store import Library, library_path
from twocents.library.tip_labels import put_label, tip_labels
from twocents.library.undo import undo
from twocents.library.writer import Added, Writer
from twocents.review import Review, TipLabel
from twocents.sources.listing import Listing
from twocents.sources.report import Report

WHOLE = "Breakfast stops at nine, which is early, so come down before the tour groups do."
SECRET = "Make sure you ask Zebulon for the quiet room at the back when you book."
TABLE = f"product,product_name,text\nH,Quackenbush Inn,{SECRET}\nK,Kettle,A kettle review.\n"
KETTLE = "product,product_name,text\nK,Kettle,A kettle review.\n"

NAMES, PRODUCTS = st.sampled_from(["", "Quill", "Pier"]), st.sampled_from("AB")
REVIEWS = st.builds(
    Review,
    PRODUCTS,
    st.sampled_from(["One.", "Two.", "Three."]),
    title=st.just(""),
    helpful=st.sampled_from([None, 3]),
    source=st.just(""),
    product_name=NAMES,
    category=st.sampled_from(["", "hotels"]),
    rating=st.sampled_from([None, 1.0, 4.5]),
)
ITEMS = st.lists(REVIEWS | st.builds(Listing, PRODUCTS, NAMES), max_size=4)
IMPORT = st.lists(st.tuples(st.sampled_from(["/a.csv", "/b.md"]), ITEMS, st.booleans()), max_size=3)


@settings(max_examples=30, phases=[Phase.generate])
@given(first=IMPORT, second=IMPORT)
def test_undo_gives_back_the_library_as_it_was(everything, first, second):
    def run(steps):
        with Writer(path, undoable=True) as writer:
            for source, items, replace in steps:
                writer.add(source, items, Added(), replace=replace)
        return writer.change

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "library")
        run(first)
        before = everything(path)
        if change := run(second):
            undo(path, change=change)
        assert everything(path) == before


def test_undo_takes_back_a_replace_once(corpus, write, everything):
    assert "nothing to undo" in corpus("undo", status=2).stderr
    corpus("add", write("a.csv", TABLE))
    before = everything()
    for _ in range(2):
        corpus("add", write("a.csv", KETTLE + "K,Kettle,New.\n"), "--replace")
    assert "from a.csv: 1 review removed, 1 restored" in corpus("undo", "--dry-run").stderr
    assert everything() != before
    assert json.loads(corpus("undo", "--format", "json").stdout)["restored"] == 1
    assert everything() == before
    assert "nothing to undo" in corpus("undo", status=2).stderr


def test_undo_takes_back_only_the_last_paste(corpus, texts):
    for text in (WHOLE[:60] + "… More", WHOLE):
        page = f"Ada Quen\n3 reviews\n2 months ago\n{text}\nLike\nShare\n"
        before = texts()
        corpus("add", "-", "--product", "Pier", stdin=page)
    assert texts() == [WHOLE]
    corpus("undo")
    assert texts() == before != []


def test_an_undo_button_never_takes_back_a_later_import(texts):
    def paste(text):
        with closing(Import(library_path(), Report())) as job:
            job.store("-", [Review("K", text)])
        return job.change

    first, second = paste("One."), paste("Two.")
    assert paste("Two.") is None
    with pytest.raises(TwocentsError, match="has changed since"):
        undo(change=first)
    assert undo(change=second)[:3] == (1, 0, ["-"])
    assert texts() == ["One."]


def traces(home):
    """The files with a word of the review or its product. An index leaves out shared starts."""
    files = [path for path in home.rglob("*") if path.is_file()]
    words = (b"ebulon", b"uackenbush")
    return {path.name for path in files if any(w in path.read_bytes().lower() for w in words)}


@pytest.fixture
def mined(corpus, write, twocents, home):
    """A library whose review is in the cache, and which an editor keeps open."""
    corpus("add", write("a.csv", TABLE))
    with closing(Library()) as editor, closing(Cache()) as cache:
        cache.put("tips", "h", SECRET.encode(), about=[editor.product("H")])
        cache.put("tips", "k", b"Descale it.", about=[editor.product("K")])
        cache.put("verdicts", "of no product", SECRET.encode())
        (home / "cache" / "derived-1.sqlite").write_text(SECRET)
        yield cache


@pytest.mark.parametrize(
    "commands",
    [
        [("remove", "--yes", "H")],
        [("add", "b.csv"), ("remove", "--yes", "a.csv")],
        [("add", "b.csv", "--in-place-of", "a.csv"), ("undo", "--forget")],
        [("add", "b.csv", "--in-place-of", "a.csv"), ("add", "c.csv")],
        [("add", "b.csv", "--in-place-of", "a.csv"), ("remove", "--yes", "--source", "b.csv")],
        [("undo",)],
    ],
)
def test_what_is_removed_leaves_the_file_and_the_cache(mined, corpus, write, home, commands):
    write("b.csv", KETTLE)
    write("c.csv", KETTLE.replace("A kettle", "Another"))
    assert "library.sqlite" in traces(home)
    for command in commands:
        corpus(*command)
    assert traces(home) == set()
    assert bool(mined.get("tips", "k")) == bool(Library().product("K"))


def test_a_mined_tip_is_erased_with_its_product(corpus, write, twocents, home):
    corpus("add", write("a.csv", TABLE))
    assert "Zebulon" in twocents("tips", "--product", "H").stdout
    corpus("remove", "--yes", "H")
    assert traces(home) == set()
    assert "nothing to undo" in corpus("undo", status=2).stderr


def test_a_review_that_leaves_a_corpus_leaves_its_cache(corpus, write, home):
    write("twocents.toml", 'corpus = ["a.csv"]')
    for table, found in ((TABLE, True), (KETTLE, False)):
        write("a.csv", table)
        corpus("list")
        assert bool(traces(home)) == found


def test_removing_a_review_removes_only_the_labels_that_quote_it(home):
    review = Review("H", SECRET)
    kept = TipLabel("Descale it.", True, "elsewhere", 7, 2, "Maintenance", False, "after", None, 9)
    with Writer(library_path()) as writer:
        writer.add("/a.csv", [review], Added())
        with writer.transaction() as connection:
            put_label(connection, kept)
            put_label(connection, TipLabel(SECRET, True, "H", digest_of(review), 1))
    assert remove(library_path(), [], ["/a.csv"]) == (1, 1, True)
    assert (tip_labels(Library()), traces(home)) == ([kept], set())
