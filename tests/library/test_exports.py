"""Backups, a team's export, and what the release stored. The reviews are model-written."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from twocents.library.matching import match_product
from twocents.library.store import Library, library_path
from twocents.library.tip_labels import put_label
from twocents.library.writer import Writer
from twocents.review import TipLabel

RELEASED = Path(__file__).parent / "released"
FILM = "product,product_name,text,rating\nm1,Quill Laptop,The keyboard and the screen are good.,3\n"
STATED = "product,text,category,rating\nm1,The keyboard and the screen are good.,movie,5\n"


def lines(*texts, product="B"):
    return "".join(json.dumps({"product": product, "text": text}) + "\n" for text in texts)


def rows(text):
    return [json.loads(line) for line in text.splitlines()]


def test_a_backup_restores_the_same_library(corpus, write, everything, tmp_path):
    names = "asin,title,price\nB,Quill Kettle,9\nA0,Not Reviewed Yet,9\nzz,Nor This,9\n"
    files = {"a.csv": FILM, "b.csv": STATED, "c.jsonl": lines("Quick."), "meta.csv": names}
    corpus("add", *(write(*file) for file in files.items()))
    corpus("add", "-", "--product", "B", stdin="Pasted.")
    with Writer(library_path()) as writer, writer.transaction() as connection:
        put_label(connection, TipLabel("Descale it.", True, "B", -5, 1, "Usage", True, "after"))
    backup = corpus("export").stdout
    assert len([row["text"] for row in rows(backup)]) == 3
    other = {"TWOCENTS_HOME": str(tmp_path / "other")}
    assert "3 added, 0 already held" in corpus("add", write("x.jsonl", backup), env=other).stderr
    restored = tmp_path / "other" / "library.sqlite"
    assert everything(restored) == everything()
    assert len(Library(restored).sources()) == 5
    corpus("remove", "--yes", "b.csv", env=other)
    assert [review.rating for review in Library(restored).reviews(["m1"])] == [3]


def test_a_damaged_line_of_a_backup_is_named_and_the_rest_restored(corpus, write, texts):
    good = '{"product": "B", "sources": ["/a.csv"], "text": "Quick."}\n'
    bad = ['{"product": "B", "sour', '{"sources": [1]}', '{"sources": [], "listings": 3}']
    bad += ['{"product": "B", "sources": [], "tip_labels": [{"sentence": [], "tip": true}]}']
    bad += ['{"product": "B", "sources": ["/a.csv"], "text": 4}']
    huge = {"sentence": "A", "tip": True, "review": 2**64}
    bad += [
        json.dumps({"product": "B", "sources": [], "tip_labels": [huge]}),
        '{"text": "Of nothing."}',
    ]
    said = corpus("add", write("x.jsonl", good + "\n".join(bad))).stderr
    assert (said.count("skipped, broken JSON"), texts()) == (len(bad), ["Quick."])


def test_a_guessed_category_is_never_exported_as_a_fact(corpus, write, tmp_path):
    corpus("add", write("a.csv", FILM))
    assert "laptop?" in corpus("list").stdout
    corpus("export", "--into", "team.jsonl")
    exports = [corpus("export", *flags).stdout for flags in ((), ("--redact",))]
    assert not any(
        '"category"' in text for text in (*exports, (tmp_path / "team.jsonl").read_text())
    )
    other = {"TWOCENTS_HOME": str(tmp_path / "other")}
    corpus("add", write("x.jsonl", exports[0]), write("b.csv", STATED), env=other)
    film = Library(tmp_path / "other" / "library.sqlite").product("m1")
    assert (film.category, film.guessed) == ("movie", False)


def test_a_teams_export_is_refreshed_from_any_machine(corpus, write, tmp_path):
    def refresh(*flags, **options):
        said = corpus("export", "--into", "team.jsonl", *flags, **options).stderr
        return said.strip(), (tmp_path / "team.jsonl").read_text()

    corpus("add", write("old.jsonl", lines("One.", "Two.", "Ring me on 212-555-0199.")))
    refresh()
    write("twocents.toml", 'corpus = ["team.jsonl"]')
    colleague = {"TWOCENTS_HOME": str(tmp_path / "colleague")}
    corpus("export", "--into", "team.jsonl", "--replace", env=colleague, status=2)
    corpus("add", write("new.jsonl", lines("Two.", "Newer.")), env=colleague)
    said, merged = refresh(env=colleague)
    assert said == "team.jsonl has 4 reviews: 1 added, and 2 kept that your library lacks."
    assert [row.keys() for row in rows(merged)] == [{"product", "text"}] * 4
    assert "0199" not in merged
    assert refresh()[1] == merged
    assert refresh("--replace", "--dry-run") == (
        "team.jsonl would have 3 reviews: 0 added, 1 removed.",
        merged,
    )
    assert len(rows(refresh("--replace")[1])) == 3


@pytest.mark.parametrize("line", ["<<<<<<< HEAD", '{"product": "B", "text": "A.", "by": "Ada"}'])
def test_an_export_that_cannot_be_read_whole_is_left_alone(corpus, write, tmp_path, line):
    corpus("add", write("a.jsonl", lines("New.")))
    text = f"{lines('One.', 'Two.')}{line}\n"
    said = corpus("export", "--into", write("team.jsonl", text), status=2).stderr
    assert ("team.jsonl:3" in said, (tmp_path / "team.jsonl").read_text()) == (True, text)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot cap a process's files")
def test_a_full_disk_leaves_a_teams_export_whole(corpus, write, tmp_path):
    import resource

    corpus("add", write("a.jsonl", lines(*(f"Stay {n}. " * 50 for n in range(200)))))
    write("team.jsonl", lines("One."))
    done = subprocess.run(
        [sys.executable, "-m", "twocents", "corpus", "export", "--into", "team.jsonl"],
        cwd=tmp_path,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)),
    )
    assert (done.returncode, (tmp_path / "team.jsonl").read_text()) == (2, lines("One."))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.jsonl", "team.jsonl"]


def reviews(exported):
    """An export's lines, without what the release only guessed."""
    return [
        row | {"category": None} if row["product"] in ("s24", "s24p") else row for row in exported
    ]


def test_a_library_made_by_the_release_opens_whole(corpus, home):
    shutil.copy(RELEASED / "library.sqlite", library_path())
    library, exported = Library(), rows((RELEASED / "export.jsonl").read_text("utf-8"))
    assert reviews(rows(corpus("export", "--redact").stdout)) == reviews(exported)
    assert {p.id for p in library.products() if p.guessed} == {"s24", "s24p"}
    assert library.sources() == {
        "-": 1,
        "/shop/export.csv": 3,
        "/shop/names.csv": 0,
        "http://shop.example/feed.jsonl": 2,
    }
    assert [p.id for p in match_product("galaxy s24", library).products] == ["s24"]
    assert [review.product for review in library.matching(["descale"])] == ["K1"]
    corpus("undo", status=2)
    assert "2 reviews removed" in corpus("remove", "--yes", "/shop/export.csv").stderr
    assert b"hunter2" not in library_path().read_bytes()


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="needs permissions")
def test_a_read_only_library_of_the_release_opens(home):
    shutil.copy(RELEASED / "library.sqlite", library_path())
    home.chmod(0o500)
    try:
        assert len(list(Library().every_review())) == 5
    finally:
        home.chmod(0o700)


def test_an_export_made_by_the_release_opens_whole(corpus, write, tmp_path):
    exported = (RELEASED / "export.jsonl").read_text("utf-8")
    corpus("add", write("team.jsonl", exported))
    assert corpus("export", "--redact").stdout == exported
    assert "5 reviews: 0 added." in corpus("export", "--into", "team.jsonl").stderr
    assert (tmp_path / "team.jsonl").read_text("utf-8") == exported


def test_a_backup_serves_as_a_corpus(corpus, write):
    names = "asin,title,price\nB,Quill Kettle,9\n"
    corpus("add", write("a.jsonl", lines("One.", "Two.")), write("meta.csv", names))
    corpus("add", write("mine.md", "---\nproduct: B\n---\nMy own."))
    backup = corpus("export").stdout.splitlines(keepends=True)
    write("twocents.toml", 'corpus = ["backup.jsonl"]')
    for held in (backup, backup[1:]):
        write("backup.jsonl", "".join(held))
        for _ in range(2):
            (product,) = json.loads(corpus("list", "--format", "json").stdout)["products"]
            assert (product["name"], product["reviews"]) == ("Quill Kettle", len(held))


def test_a_backup_with_sorted_keys_keeps_its_sources(corpus, write):
    row = {"product": "B", "sources": ["/a.csv"], "text": "Quick.", "category": "x", "rating": 4.5}
    corpus("add", write("x.jsonl", json.dumps(row, sort_keys=True)))
    assert Library().sources() == {"/a.csv": 1}
