"""Fuzzes every reader of reviews. Any file must give storable reviews or a TwocentsError.

    uv pip install atheris
    python tests/fuzz/fuzz_readers.py SCRATCH_FOLDER -max_total_time=120 -timeout=10

The first byte of an input picks the file's suffix. The folder is seeded from the readers' tests.
"""

import runpy
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["twocents.sources"]):
    from twocents.errors import TwocentsError
    from twocents.library.exporting import native_line
    from twocents.review import Review
    from twocents.sources.formats import documents, spreadsheets  # noqa: F401
    from twocents.sources.pages import saved  # noqa: F401
    from twocents.sources.reading import read_source
    from twocents.sources.redaction import redact
    from twocents.sources.report import Report
    from twocents.sources.request import Request

SUFFIXES = (".txt", ".md", ".csv", ".tsv", ".json", ".jsonl", ".html", ".xlsx", ".gz", ".zip")
TESTS = Path(__file__).parent.parent / "sources"


def seed(folder):
    files = dict(runpy.run_path(str(TESTS / "formats/test_formats.py"))["SAVED"])
    pastes = runpy.run_path(str(TESTS / "pages/test_pasted.py"))["PAGES"]
    files |= {f"{site}.txt": page for site, (page, _) in pastes.items()}
    columns = runpy.run_path(str(TESTS / "columns/test_columns.py"))
    files |= {f"{n}.csv": columns["saved"](layout) for n, (layout, _) in columns["EXPORTS"].items()}
    web = runpy.run_path(str(TESTS / "pages/test_saved.py"))
    files["ld.html"] = web["page"](web["json"].dumps({**web["PRODUCT"], "review": [web["REVIEW"]]}))
    files["micro.html"] = '<p itemscope itemtype="Review"><b itemprop="reviewBody">Good.</b>'
    files |= {path.name: path.read_text() for path in (TESTS / "pages/saved").iterdir()}
    shapes = runpy.run_path(str(TESTS / "pages/test_structure.py"))
    files |= {
        f"{name}.html": shapes["page"](block) for name, (block, _) in shapes["SHAPES"].items()
    }
    files["one.md"] = "---\nproduct: P\nrating: 4\n---\n# Title\n\nIt is **good**.\n\n- a\n> b"
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        suffix = SUFFIXES.index(Path(name).suffix) if Path(name).suffix in SUFFIXES else 0
        data = content.encode() if isinstance(content, str) else content
        for product in (0, 128):
            (folder / f"{product}{name}").write_bytes(bytes([suffix + product]) + data[:8000])


def read(data):
    if not data:
        return
    file = Path(SCRATCH.name, "a" + SUFFIXES[data[0] % 128 % len(SUFFIXES)])
    file.write_bytes(data[1:])
    try:
        for item in read_source(
            str(file), Request(product="P" if data[0] > 127 else None), Report()
        ):
            assert item.product.encode()
            if isinstance(item, Review):
                assert item.text
                native_line(redact(item)).encode()
            else:
                (item.name + item.category).encode()
    except TwocentsError:
        pass


if __name__ == "__main__":
    with (SCRATCH := tempfile.TemporaryDirectory()):
        seed(Path(sys.argv[1]))
        atheris.Setup(sys.argv, read)
        atheris.Fuzz()
