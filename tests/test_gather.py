"""Rebuilding the training reviews from clones. Every review here is model-written."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

SERVER = Path(__file__).parents[1] / "server"
KETTLE = "It boils fast &amp; the handle stays cool.It is quiet."
TOASTER = "The slots are wide and it browns the bread evenly."
INN = "The room was quiet and we slept very well."
HEADER = "kind repository commit path text product name title rating where site"


def committed(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Add", "--no-gpg-sign"]):
        subprocess.run([*git, *command], check=True)
    return subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()


def test_reviews_are_gathered_by_kind_from_the_named_commit(tmp_path):
    table = f"Item,Body,Stars\nA kettle,{KETTLE},4\nA toaster,{TOASTER},2\nA kettle,Too short,1\n"
    inn = {"name": "Pier", "reviews": [{"text": INN}, {"text": INN}]}
    clone = tmp_path / "clones/ada+shop"
    commit = committed(clone, {"all.csv": table, "places/pier.json": json.dumps(inn)})
    committed(clone, {"all.csv": "Item,Body\n"})
    rows = [
        HEADER.split(),
        ["kettle", "ada/shop", commit, "all.csv", "Body", "Item", "", "", "Stars", "Item~kett", ""],
        ["toaster", "ada/shop", commit, "all.csv", "Body", "=T1", "", "", "Stars", "", ""],
        ["hotel", "ada/shop", commit, "places/*.json", "text", "file", "name", "", "", "", ""],
        ["book", "bo/absent", commit, "books.csv", "text", "file", "", "", "", "", ""],
    ]
    (tmp_path / "sources.tsv").write_text("".join("\t".join(row) + "\n" for row in rows))
    arguments = [tmp_path / "clones", tmp_path, "--sources", tmp_path / "sources.tsv"]
    command = [sys.executable, "-m", "training.gather", *arguments]
    done = subprocess.run(command, cwd=SERVER, capture_output=True, text=True, check=False)

    assert done.returncode == 1
    assert "clone bo/absent here" in done.stderr
    found = [
        (path.name, row["product"], row["product_name"], row["text"], row["rating"])
        for path in sorted(tmp_path.glob("reviews/*"))
        for row in map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    ]
    assert found == [
        ("hotel.jsonl.gz", "pier", "Pier", INN, None),
        ("kettle.jsonl.gz", "A kettle", "", KETTLE, 4),
        ("toaster.jsonl.gz", "T1", "", TOASTER, 2),
    ]
