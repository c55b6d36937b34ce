"""A backup comes back unchanged, and so do reviews that were stored with their contacts."""

import io
import json
from contextlib import closing

import pytest

from twocents.library.backing_up import back_up
from twocents.library.importing import Import
from twocents.library.store import Library, library_path
from twocents.library.undo import undo
from twocents.library.writer import Added, Writer
from twocents.review import Review
from twocents.sources.listing import Listing
from twocents.sources.report import Report
from twocents.sources.request import Request

# As release 0.1.0 stored them.
WITH_CONTACTS = [
    Review("K1", "The lid sticks, so I rang 212-555-0199 twice. Regards, Jane Okafor", rating=8.0),
    Review("K1", "212-555-0199"),
    Review("K1", "Boils quickly.", "Call me on 020 7946 0958"),
]


def store(source, items):
    with Writer(library_path()) as writer:
        writer.add(str(source), items, Added())


def add(file, path=None, replace=False, **request):
    with closing(Import(path or library_path(), Report())) as job:
        job.add(str(file), Request(**request), replace=replace)
    assert not job.errors + job.report.problems
    return job


def as_lines(rows, **options):
    return "".join(json.dumps(row, **options) + "\n" for row in rows)


LAYOUTS = {
    "as written": as_lines,
    "an array": json.dumps,
    "an indented array": lambda rows: json.dumps(rows, indent=2),
    "indented records": lambda rows: as_lines(rows, indent=2),
    "sorted keys": lambda rows: as_lines(rows, sort_keys=True),
    "a note added": lambda rows: as_lines({"note": "checked"} | row for row in rows),
    "quoted numbers": lambda rows: as_lines(rows).replace("8.0", '"8"'),
    "wrapped": lambda rows: json.dumps({"reviews": rows}),
    "# comment": lambda rows: "# Made on Monday\n\n" + as_lines(rows),
    "// comment": lambda rows: "// Made on Monday\n" + json.dumps(rows, indent=1),
    "/* comment": lambda rows: "/* Made on Monday */\n" + as_lines(rows),
}


@pytest.mark.parametrize("name", ["backup.jsonl", "backup.json", "backup.txt"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_backup_restores_the_same_library_however_it_is_laid_out(
    layout, name, everything, tmp_path
):
    odd = [Review("2.0", "Sizes <b> and &amp; stay.Really"), Review("Total", "Fine.")]
    store("/a.csv", [*WITH_CONTACTS, *odd, Listing("2.0", "Quill Kettle", "")])
    store("-", [odd[0]._replace(rating=3.0)])
    back_up(Library(), stream := io.StringIO())
    rows = [json.loads(line) for line in stream.getvalue().splitlines()]
    (tmp_path / name).write_text(LAYOUTS[layout](rows))
    add(tmp_path / name, tmp_path / "other.sqlite")
    assert everything(tmp_path / "other.sqlite") == everything()


@pytest.mark.parametrize(
    "fields", [{"sources": ["survey"]}, {"sources": ["https://example.com/k1"], "author": "Pat"}]
)
def test_a_file_that_only_has_a_sources_field_is_no_backup(fields, tmp_path, texts):
    row = {"product": "K1", **fields, "text": "Ring 212-555-0199."}
    (file := tmp_path / "a.jsonl").write_text(as_lines([row]))
    add(file)
    assert (Library().sources(), texts()) == ({str(file): 1}, ["Ring [phone]."])


def test_a_backup_brings_in_no_control_characters(tmp_path):
    row = {"product": "K1", "sources": ["/a.csv"], "text": "\x1b[31mRed\ud83d."}
    (file := tmp_path / "a.jsonl").write_text(as_lines([row]))
    add(file, product="K2")
    assert [review[:2] for review in Library().every_review()] == [("K2", "Red.")]


@pytest.mark.parametrize("replace", [False, True])
def test_a_review_held_with_its_contacts_is_not_held_twice(replace, tmp_path, everything):
    file, reviews = tmp_path / "a.jsonl", [r._replace(rating=4.0) for r in WITH_CONTACTS]
    file.write_text(as_lines({**review._asdict(), "source": None} for review in reviews))
    store(file, reviews)
    store("/other.csv", [reviews[0]._replace(helpful=7), reviews[0]._replace(product="K2")])
    before = everything()
    job = add(file, replace=replace)
    assert (job.counts.added, job.counts.held, job.counts.removed) == (0, 3, 0)
    assert not any("no longer" in note for note in job.report.notes)
    assert sorted((r.title, r.text, r.helpful) for r in Library().reviews(["K1"])) == [
        ("", "The lid sticks, so I rang [phone] twice. Regards, [name]", 7),
        ("", "[phone]", None),
        ("Call me on [phone]", "Boils quickly.", None),
    ]
    assert Library().sources() == {str(file): 3, "/other.csv": 2}
    undo()
    assert everything() == before
