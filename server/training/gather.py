"""Rebuilds OUTPUT/reviews/KIND.jsonl.gz from the public repositories in sources.tsv.

Each row names files in a git clone, CLONES/owner+name, and the fields that hold a review's parts. A
field of `=words` is those words, and `file` is the file's name. `where` holds conditions, joined by
" & ", such as `name~kettle` or `name!~toy`. A review goes to the first row that it meets. Its text
is left uncleaned, because labelled sentences are known by their digests.
"""

import argparse
import csv
import gzip
import io
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from twocents.errors import TwocentsError
from twocents.review import Review
from twocents.sources.columns.values import rating_of, text_of
from twocents.sources.formats.delimited import delimited_cells
from twocents.sources.formats.json_files import document_rows
from twocents.sources.formats.lines import numbered_lines, open_text
from twocents.sources.formats.spreadsheets import sheets
from twocents.sources.formats.tables import named_rows
from twocents.sources.records import Reading, Row
from twocents.sources.report import Report
from twocents.sources.request import Request
from twocents.sources.transport.containers import Meter, members
from twocents.text.language import is_english

_FEWEST_WORDS = 6
_MOST_CHARACTERS = 6_000
_CONDITION = re.compile(r"(?P<field>.+?)(?P<negated>!?)~(?P<pattern>.*)")
# Translated, garbled or cut short.
_DAMAGED = re.compile(r"Translated by Google|\ufffd|â€|ðŸ|(?:…|\.\.\.) ?(?:read )?more$", re.I)


class Source(NamedTuple):
    """A row of sources.tsv. `path` and `text` may each list several, with | between them."""

    kind: str
    repository: str
    commit: str
    path: str
    text: str
    product: str
    name: str
    title: str
    rating: str
    where: str
    site: str


def main() -> None:
    """Exits with 1 if a clone or a file is missing, after writing all the rest."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--sources", type=Path, default=Path(__file__).with_name("sources.tsv"))
    arguments = parser.parse_args()
    by_commit: dict[tuple[str, str], list[Source]] = defaultdict(list)
    with arguments.sources.open(encoding="utf-8", newline="") as rows:
        for row in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE):
            by_commit[row["repository"], row["commit"]].append(Source(**row))
    reviews: dict[str, Review] = {}
    faults: list[str] = []
    for (repository, commit), sources in by_commit.items():
        clone = arguments.clones / repository.replace("/", "+")
        for review in _gathered(clone, commit, sources, faults):
            reviews.setdefault(review.text, review)
    _write(list(reviews.values()), arguments.output / "reviews")
    sys.exit("\n".join(faults) or None)


def _gathered(
    clone: Path, commit: str, sources: Sequence[Source], faults: list[str]
) -> Iterator[Review]:
    git = ["git", "-C", str(clone)]
    tree = subprocess.run([*git, "ls-tree", "-rz", commit], capture_output=True, check=False)
    if tree.returncode:
        faults.append(f"{clone}: clone {sources[0].repository} here, with commit {commit}")
        return
    globs = {source.path for source in sources}
    unused = set(globs)
    pipe = subprocess.PIPE
    with subprocess.Popen([*git, "cat-file", "--batch"], stdin=pipe, stdout=pipe) as objects:
        for entry in filter(None, tree.stdout.decode(errors="replace").split("\0")):
            head, path = entry.split("\t", 1)
            matched = {glob for glob in globs if any(fnmatchcase(path, p) for p in glob.split("|"))}
            wanting = tuple(source for source in sources if source.path in matched)
            unused -= matched
            try:
                if wanting:
                    file = {"file": PurePosixPath(path).stem}
                    for _, row in _rows(path, _blob(objects, head.split()[2], path), wanting):
                        yield from _reviews({**file, **row}, wanting)
            except TwocentsError as error:
                faults.append(f"{clone}: {error}")
    faults += [f"{clone}: no file matches {glob}" for glob in sorted(unused)]


def _blob(objects: "subprocess.Popen[bytes]", name: str, path: str) -> bytes:
    assert objects.stdin
    assert objects.stdout
    objects.stdin.write(f"{name}\n".encode())
    objects.stdin.flush()
    size = objects.stdout.readline().rpartition(b" ")[2].strip()
    if not size.isdigit():
        raise TwocentsError(f"{path}: the clone lacks its contents")
    return objects.stdout.read(int(size) + 1)[:-1]


def _rows(path: str, data: bytes, sources: Sequence[Source]) -> Iterator[Row]:
    columns = tuple(("text", field) for field in sources[0].text.split("|"))
    reading = Reading(path, path, Request(columns), Report())
    for member in members(path, io.BytesIO(data), Meter(path, None)):
        if path.endswith(".xlsx"):
            yield from (row for rows, _ in sheets(member.stream, reading) for row in rows)
            continue
        start, stream = open_text(member, reading)
        if path.endswith(".json"):
            yield from document_rows(stream, reading)
        else:
            cells = delimited_cells(start, numbered_lines(stream, reading), reading)
            yield from named_rows(cells, reading)


def _reviews(row: Mapping[str, object], sources: tuple[Source, ...]) -> Iterator[Review]:
    # What stands round a list of reviews is known by its own name too.
    fields = {key.rpartition(".")[2]: value for key, value in row.items() if "." in key}
    fields.update(row)

    def value(field: str) -> str:
        return field[1:] if field.startswith("=") else text_of(fields.get(field)).strip()

    if source := _first_met(sources, tuple(map(value, _tested(sources)))):
        product = value(source.product) or value("file")
        # The reader opens a cell that spells out a list, but its sentences were labelled as spelt.
        texts = (
            repr(cell) if isinstance(cell := fields.get(field), list) else value(field)
            for field in source.text.split("|")
        )
        for text in filter(_is_usable, texts):
            title, name, stars = map(value, (source.title, source.name, source.rating))
            rating = rating_of(stars)
            yield Review(product, text, title, name, source.kind, rating, None, source.repository)


@cache
def _conditions(source: Source) -> list[re.Match[str]]:
    return list(filter(None, map(_CONDITION.fullmatch, source.where.split(" & "))))


@cache
def _tested(sources: tuple[Source, ...]) -> list[str]:
    return sorted({each["field"] for source in sources for each in _conditions(source)})


@lru_cache
def _first_met(sources: tuple[Source, ...], values: tuple[str, ...]) -> Source | None:
    """`values` are those of the tested fields, which a product's reviews mostly share."""
    fields = dict(zip(_tested(sources), values, strict=True))
    for source in sources:
        if all(
            bool(re.search(each["pattern"], fields[each["field"]], re.I)) != bool(each["negated"])
            for each in _conditions(source)
        ):
            return source
    return None


def _is_usable(text: str) -> bool:
    fits = len(text.split()) >= _FEWEST_WORDS and len(text) < _MOST_CHARACTERS
    return fits and not _DAMAGED.search(text) and is_english(text)


def _write(reviews: Sequence[Review], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for kind in sorted({review.category for review in reviews}):
        rows = [review._asdict() for review in reviews if review.category == kind]
        lines = "".join(json.dumps(row) + "\n" for row in rows)
        (folder / f"{kind}.jsonl.gz").write_bytes(gzip.compress(lines.encode(), 3, mtime=0))
        print(f"{kind}: {len(rows):,}")


if __name__ == "__main__":
    main()
