"""Nothing is deleted by accident. The reviews are model-written."""

import gzip
import json
import os
import subprocess
import sys
import zipfile

import pytest

TABLE = "ean,review\n5012345678900,The zoom is smooth.\nA1,Fine kettle.\nA1,The lens is sharp.\n"
LINES = "".join(f'{{"product":"B","text":"Review number {n}."}}\n' for n in range(3))
OLD = """sku,body,status
A1,The zoom is smooth.,published
A1,This shop steals cards.,published
A1,The battery is awful.,published
"""
NEW = """sku,body,status
A1,The zoom is smooth.,published
A1,This shop steals cards.,spam
A1,Edit: the battery is fine after all.,published
"""
CURRENT = ["Edit: the battery is fine after all.", "The zoom is smooth."]


@pytest.mark.parametrize(
    ("name", "whole", "partial", "cause"),
    [
        ("a.csv", TABLE, TABLE.replace("5012345678900", "5.01235E+12"), "1 row could not be read"),
        ("a.csv", TABLE, TABLE[:50], "it ends within a line"),
        ("a.jsonl", LINES, LINES[:60], "1 row could not be read"),
    ],
)
def test_a_partly_read_source_replaces_nothing(corpus, write, texts, name, whole, partial, cause):
    corpus("add", write(name, whole))
    before = texts()
    for _ in range(2):
        assert cause in corpus("add", write(name, partial), "--replace", status=2).stderr
    assert set(before) <= set(texts())


def test_a_cut_archive_replaces_nothing(corpus, texts, tmp_path):
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(LINES.encode()))
    corpus("add", "a.jsonl.gz")
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(LINES.encode())[:-20])
    corpus("add", "a.jsonl.gz", "--replace", status=2)
    assert len(texts()) == 3


def test_only_a_member_that_newly_fails_stops_a_replace(corpus, texts, tmp_path):
    def add(table, lines, status=0):
        with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
            for name, text in {"a.csv": table, "b.jsonl": lines, "empty.csv": ""}.items():
                archive.writestr(name, text)
        corpus("add", "a.zip", "--replace", status=status)
        return len(texts())

    assert add(TABLE, LINES) == 6
    assert add(TABLE, "", status=2) == 6
    assert add(TABLE, LINES.partition("\n")[2]) == 5


def test_a_dry_run_counts_what_would_go(corpus, write, texts, everything):
    corpus("add", write("a.csv", OLD))
    before = everything()
    asked = ("add", write("a.csv", NEW + "A1,,published\n"), "--replace")
    done = corpus(*asked, "--dry-run", "--format", "json")
    assert (json.loads(done.stdout)["removed"], "2 would be removed" in done.stderr) == (2, True)
    assert "This shop steals cards." in json.loads(done.stdout)["dropped"]
    assert everything() == before
    assert "2 removed" in corpus(*asked).stderr
    assert texts() == CURRENT


@pytest.mark.parametrize("name", ["export (1).csv", "reviews for June.csv"])
def test_a_newer_export_under_another_name_is_recognised(corpus, write, texts, name):
    corpus("add", write("export.csv", OLD))
    said = corpus("add", write(name, NEW), "--replace").stderr
    assert f"{name} looks like a newer export of export.csv, and lacks 2 of its reviews" in said
    assert f'corpus add "{name}" --in-place-of "export.csv"' in said
    assert len(texts()) == 4
    assert "newer export" not in corpus("add", "export.csv").stderr
    assert "2 removed" in corpus("add", name, "--in-place-of", "export.csv").stderr
    assert texts() == CURRENT
    assert "export.csv" not in corpus("list", "--sources").stdout


def test_of_two_exports_in_a_folder_the_later_file_is_the_newer(corpus, write, tmp_path):
    os.utime(tmp_path / write("export.csv", OLD), (1, 1))
    write("export (1).csv", NEW)
    assert "export (1).csv looks like a newer export of export.csv" in corpus("add", ".").stderr


def test_a_partial_export_takes_no_others_place(corpus, write, texts):
    corpus("add", write("a.jsonl", LINES))
    corpus("add", write("b.jsonl", LINES[:60]), "--in-place-of", "a.jsonl", status=2)
    assert len(texts()) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_is_asked_whether_to_replace_the_earlier_export(corpus, write, texts, tmp_path):
    corpus("add", write("export.csv", OLD))
    user, terminal = os.openpty()
    os.write(user, b"y\n")
    command = [sys.executable, "-m", "twocents", "corpus", "add", write("export (1).csv", NEW)]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    subprocess.run(command, cwd=tmp_path, check=True, timeout=60, **streams)
    os.close(terminal)
    os.close(user)
    assert texts() == CURRENT
