"""The same reviews, saved in every way, read the same."""

import csv
import gzip
import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from twocents.errors import TwocentsError
from twocents.sources import limits

HEADER = ["product", "title", "text", "rating"]
ROWS = [
    ["0042", "Solid", "It boils fast, and the lid doesn’t rattle; €30 well spent.", 5],
    ["0042", "", 'The "keep warm" mode is loud.\nI leave it off.', 3],
    ["767", "Café grade", "Pours without a drip | even when full.", 4.5],
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


def table(rows=(HEADER, *ROWS), **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def seen(reviews):
    return [[r.product, r.title, r.text, r.rating] for r in reviews]


SAVED = {
    "a.jsonl": LINES,
    "blank-lines.jsonl": "\n" + LINES.replace("\n", "\r\n\r\n"),
    "run-together.jsonl": LINES.replace("\n", "", 1),
    "lines.json": LINES,
    "list.jsonl": json.dumps(RECORDS),
    "pretty.jsonl": "\n".join(json.dumps(record, indent=1) for record in RECORDS),
    "python.json": "\n".join(map(repr, RECORDS)),
    "list.json": json.dumps(RECORDS, indent=2),
    "trailing-comma.json": json.dumps(RECORDS, indent=2)[:-2] + ",\n]",
    "wrapped.json": json.dumps({"message": "OK", "name": "Export", "data": {"items": RECORDS}}),
    "columns.json": json.dumps({k: {str(i): r[k] for i, r in enumerate(RECORDS)} for k in HEADER}),
    "split.json": json.dumps({"columns": HEADER, "index": [0, 1, 2], "data": ROWS}),
    "by-id.json": json.dumps({f"r{i}": record for i, record in enumerate(RECORDS)}),
    "by-product.json": json.dumps(
        {
            p: [{k: r[k] for k in HEADER[1:]} for r in RECORDS if r["product"] == p]
            for p in ("0042", "767")
        }
    ),
    "typed.json": '{"reviews": [ // mine\n' + LINES.replace("}", ",},") + "],}",
    "typed.jsonl": "// mine\n" + LINES.replace("}", ",}"),
    "fenced.json": f"```json\n{json.dumps(RECORDS, indent=1)}\n```\n",
    "fenced.txt": f"```csv\n{table()}```\n",
    "a.csv": table(),
    "points.csv": table().replace("767", "767.0"),
    "r.csv": table([HEADER, *([n, *row] for n, row in enumerate(ROWS, 1))]),
    "unnamed-last.xlsx": workbook(Data=[HEADER, *([*row, "x"] for row in ROWS)]),
    "A.CSV": table([[name.upper() for name in HEADER], *ROWS]),
    "no-suffix": table(),
    "semicolons.csv": table(delimiter=";").replace("4.5", "4,5"),
    "pipes.csv": table(delimiter="|"),
    "stated.csv": "sep=;\n" + table(delimiter=";"),
    "a.tsv": table(delimiter="\t"),
    "old-mac.csv": table(lineterminator="\r", quoting=csv.QUOTE_ALL),
    "titled.csv": table(
        [["Kettle reviews", "", "", ""], ["Exported on", "Monday"], [], HEADER, *ROWS]
    ),
    "gaps.csv": table([HEADER, [], ROWS[0], [""] * 4, HEADER, *ROWS[1:], []]),
    "bom.csv": table().encode("utf-8-sig"),
    "windows.csv": table().encode("cp1252"),
    "late-windows.csv": (",".join(HEADER) + "\n" * 300_000 + table(ROWS)).encode("cp1252"),
    "excel-unicode.txt": table(delimiter="\t").encode("utf-16"),
    "powershell.jsonl": LINES.encode("utf-16"),
    "a.jsonl.gz": gzip.compress(LINES.encode()),
    "not-really.csv.gz": table(),
    "a.zip": zipped({"README.txt": "Hello", "__MACOSX/._a.csv": "\0\5", "in/a.csv": table()}),
    "nested.zip": zipped({"a.csv.gz": gzip.compress(table().encode())}),
    "a.xlsx": workbook(
        Notes=[["Ask before sharing"]],
        Data=[["Reviews"], [], HEADER, *ROWS[:2], [767.0, *ROWS[2][1:]]],
    ),
    "a.xlsx.gz": gzip.compress(workbook(Data=[HEADER, *ROWS])),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_reads_the_same(read, report, name):
    assert seen(read(name, SAVED[name])) == ROWS
    assert not report.skipped


def test_parquet(read, tmp_path):
    pyarrow = pytest.importorskip("pyarrow")
    parquet = pytest.importorskip("pyarrow.parquet")
    parquet.write_table(pyarrow.Table.from_pylist(RECORDS), tmp_path / "a.parquet")
    data = (tmp_path / "a.parquet").read_bytes()
    assert seen(read("a.parquet")) == seen(read("a.parquet.gz", gzip.compress(data))) == ROWS
    with pytest.raises(TwocentsError, match="cut short or damaged"):
        read("b.parquet", data[:-20])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.lists(st.text("ab,;|\"'", min_size=1), min_size=1).map(" \n".join), min_size=1),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_well_made_table_gives_each_row(read, texts, separator, quoting):
    texts = [f"x {text} x" for text in texts]
    saved = table(
        [["text", "product"], *([t, "P"] for t in texts)], delimiter=separator, quoting=quoting
    )
    native = "".join(json.dumps({"product": "P", "text": text}) + "\n" for text in texts)
    assert seen(read("a.csv", saved)) == seen(read("a.jsonl", native))


def test_a_bad_line_is_skipped_with_its_place(read, report):
    lines = ['{"product": "P", "text": "Cut', '{"product": "P", "text": "Fine"}', "", "7"]
    lines += ['{"product": "P"}', '{"text": "Whose?"}', '{"a":' * 5000 + "1" + "}" * 5000]
    assert [review.text for review in read("a.jsonl", "\n".join(lines))] == ["Fine"]
    assert sorted(report.problems) == [
        "a.jsonl:1: skipped, broken JSON (Unterminated string starting at, column 26)",
        "a.jsonl:4: skipped, not a record",
        "a.jsonl:5: skipped, no text",
        "a.jsonl:6: skipped, no product",
        "a.jsonl:7: skipped, nested too deeply (the limit is 64 levels)",
    ]


def test_bad_quotes_cost_no_other_row(read, report):
    text = 'product,text,rating\nP,"Never closed,5\nP,"Fine, really",4\nP,"A 6" blade, sharp",3\n'
    text += 'P,"It said \\"hot\\", twice",2\nP,Bare, commas, here,1\nP,Last,5\n'
    assert [(r.text, r.rating) for r in read("a.csv", text)] == [
        ('"Never closed', 5),
        ("Fine, really", 4),
        ('A 6" blade, sharp', 3),
        ('It said "hot", twice', 2),
        ("Last", 5),
    ]
    assert report.problems[0].startswith("a.csv:6: skipped, too many cells")


def test_tabs_with_no_quoting_keep_their_quotes(read):
    text = 'product_id\treview_body\nP\t"Best" is a stretch\nP\t"Unclosed\nP\tA blade of 6"\n'
    assert [r.text for r in read("a.tsv", text)] == [
        '"Best" is a stretch',
        '"Unclosed',
        'A blade of 6"',
    ]


def test_one_column_needs_no_quotes(read):
    found = read("a.csv", 'Review\nQuiet, quick, cheap\n"Heavy, though"\n', product="P")
    assert [review.text for review in found] == ["Quiet, quick, cheap", "Heavy, though"]


def test_a_document_larger_than_a_record_is_streamed(read, monkeypatch):
    monkeypatch.setattr(limits, "LINE_CHARACTERS", 300)
    reviews = [{"text": f"Review number {n} of many."} for n in range(200)]
    found = read(
        "a.json", json.dumps({"sku": "K1", "name": "Kettle", "reviews": reviews}, indent=1)
    )
    assert [(r.product, r.product_name, r.text) for r in found] == [
        ("K1", "Kettle", review["text"]) for review in reviews
    ]


LARGE = json.dumps([record | {"helpful": float("nan")} for record in RECORDS * 20], indent=1)


@pytest.mark.parametrize(
    "saved",
    [
        LARGE,
        LARGE[:-2] + ",\n]",
        LARGE.replace("boils fast", "boils\tfast\\ude00"),
        LARGE.replace("\\u00e9", "é").replace("[", "[" + " " * 300_000).encode("cp1252"),
    ],
    ids=["nan", "last-comma", "stray-characters", "late-windows"],
)
def test_a_streamed_document_reads_as_a_small_one_does(read, monkeypatch, saved):
    assert seen(read("a.json", saved)) == ROWS * 20
    saved = saved.replace(b"  ", b"") if isinstance(saved, bytes) else saved
    monkeypatch.setattr(limits, "LINE_CHARACTERS", 4000)
    assert seen(read("a.json", saved)) == ROWS * 20


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (LARGE[:-40], "broken JSON before line .*: .*EOF"),
        ("[" * 9000, "nested too deeply"),
        (json.dumps(["a, " * 9000]), "a string is over the limit"),
    ],
    ids=["cut", "deep", "endless"],
)
def test_a_broken_streamed_document_names_the_cause(read, monkeypatch, saved, cause):
    monkeypatch.setattr(limits, "LINE_CHARACTERS", 4000)
    with pytest.raises(TwocentsError, match=cause):
        read("a.json", saved)


def test_a_record_in_a_list_is_reported_by_its_line(read, report):
    read("a.json", """[\n{product: 'P', text: "Fine"}, /// typed\n{"product": "P"}\n]""")
    assert report.problems == ["a.json:3: skipped, no text"]


def test_long_reviews_and_lines_are_skipped(read, report):
    texts = ("a" * (limits.REVIEW_CHARACTERS + 1), "b" * limits.LINE_CHARACTERS, "Fine")
    lines = "\n".join(json.dumps({"product": "P", "text": text}) for text in texts)
    assert [review.text for review in read("a.jsonl", lines)] == ["Fine"]
    assert report.skipped == {"too long": 1, "line too long": 1}


def packed(data, times):
    return packed(gzip.compress(data), times - 1) if times else data


REFUSED = {
    "empty.csv": ("", "it is empty"),
    "cut.json": (json.dumps(RECORDS, indent=1)[:-40], r"cut.json:\d+:\d+: broken JSON"),
    "slip.json": ('[\n{"text": "a"\n "product": "P"}]', "slip.json:3:2: broken JSON"),
    "deep.json": ("[" * 100_000, "nested too deeply"),
    "cut.csv.gz": (gzip.compress(table().encode())[:-12], "cut short or damaged"),
    "cut.zip": (SAVED["a.zip"][:-30], "cut short or damaged"),
    "bomb.jsonl.gz": (gzip.compress(b" " * 2**20) * 2000, "unpacks to over 200 times"),
    "russian-doll.gz": (packed(LINES.encode(), 4), "nested over 3 deep"),
    "bomb.xlsx": (zipped({"xl/workbook.xml": " " * 2**25}), "unpacks to over"),
    "broken.xlsx": (zipped({"xl/workbook.xml": "<"}), "not an Excel workbook"),
    "old.xls": (b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as .xlsx or CSV"),
    "photo.csv": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
    "deep.html": ("<div></span>" * 100_000, "nest over 1,000 deep"),
    "crowded.html": ("<p>a" * 200_000, "over 100,000 elements"),
    "attributes.html": ("<p " + "a=1 " * 2000 + ">", "over 1,000 attributes"),
    "blank.csv.gz": (gzip.compress(b"text\n" + b"\n" * 2**22), "unpacks to over"),
    "long.txt": ("a\n" * 600_000, "500,000 lines"),
    "wide.csv": (",".join(f"c{n}" for n in range(6000)) + "\n", "over 5,000 columns"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals_name_the_cause(read, name):
    content, cause = REFUSED[name]
    with pytest.raises(TwocentsError, match=cause):
        read(name, content)


def test_styles_far_to_the_right_are_no_columns(read):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["product", "text"])
    for row in range(2, 1500):
        book.active.cell(row, 16384).number_format = "0.0"
    for row, text in ((2, "The zoom is good."), (1400, "The lens is sharp.")):
        book.active.cell(row, 1, "A"), book.active.cell(row, 2, text)
    book.save(out)
    found = read("a.xlsx", out.getvalue())
    assert [review.text for review in found] == ["The zoom is good.", "The lens is sharp."]


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1252"])
def test_an_old_encoding_is_known_from_one_line(read, encoding):
    text = "The café didn’t open – “sad”."
    assert read("a.csv", f"sku,body\rA,{text}\r".encode(encoding))[0].text == text
