"""Reads texts that are labelled with the topics that they cover.

An OpoSum review has the labels of any of its segments, and a SemEval sentence its aspect
categories. coverage_labels.txt turns those published labels into `must-cover` words.
"""

import io
import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from twocents.errors import TwocentsError
from twocents.files import decode
from twocents.paths import PACKAGE, read_lines

HALVES = ("tuning", "held-out")


@dataclass(frozen=True, slots=True)
class Labelled:
    """A text and the topics that it covers. Texts of one `group` fall in the same half."""

    group: str
    text: str
    topics: frozenset[str]

    @property
    def half(self) -> str:
        """Which of `HALVES` the text is in."""
        return HALVES[zlib.crc32(self.group.encode()) % 2]


def read_labelled(path: Path) -> list[Labelled]:
    """The reviews of an OpoSum file, the sentences of a SemEval file, or rows of JSON Lines."""
    readers = {".asp": _oposum, ".xml": _semeval, ".jsonl": _json_lines}
    if path.suffix.lower() not in readers:
        raise TwocentsError(
            f"{path}: expected OpoSum (.asp), SemEval (.xml) or JSON Lines (.jsonl)"
        )
    try:
        return list(readers[path.suffix.lower()](path))
    except OSError as error:
        raise TwocentsError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, LookupError, ElementTree.ParseError, RecursionError) as error:
        raise TwocentsError(f"{path}: {error}") from error


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    lines = enumerate(io.StringIO(decode(path.read_bytes()), newline=None), 1)
    return ((number, line.strip()) for number, line in lines if line.strip())


def _oposum(path: Path) -> Iterator[Labelled]:
    """A line of labels; then each review's id, and its segments with their labels' numbers."""
    lines = _lines(path)
    labels = {str(i): label for i, label in enumerate(next(lines, (0, ""))[1].split("|"))}
    reviews: list[tuple[str, list[str], list[str]]] = []
    for number, line in lines:
        segment, tab, numbers = line.rpartition("\t")
        if not tab and " " not in line:
            reviews.append((line.rsplit("-", 1)[0], [], []))
        elif tab and reviews and labels.keys() >= set(numbers.split()):
            reviews[-1][1].append(segment)
            reviews[-1][2].extend(labels[n] for n in numbers.split())
        else:
            raise ValueError(f"line {number} is not a segment with the numbers of its labels")
    for product, segments, given in reviews:
        if segments:
            yield Labelled(product, " ".join(segments), _topics(given))


def _semeval(path: Path) -> Iterator[Labelled]:
    for sentence in ElementTree.parse(path).iter("sentence"):
        text = sentence.findtext("text", "")
        given = (element.get("category", "") for element in sentence.iter())
        yield Labelled(sentence.get("id", text), text, _topics(given))


def _json_lines(path: Path) -> Iterator[Labelled]:
    for number, line in _lines(path):
        try:
            row = json.loads(line)
        except ValueError as error:
            raise ValueError(f"line {number} is not JSON") from error
        match row:
            case {"text": str(text), "topics": list(given)} if all(type(t) is str for t in given):
                topics = frozenset(topic.strip().lower() for topic in given) - {""}
                yield Labelled(str(row.get("product", text)), text, topics)
            case _:
                raise ValueError(f'line {number} needs a "text" and a list of "topics"')


def _topics(labels: Iterable[str]) -> frozenset[str]:
    words = set()
    for label in map(str.lower, map(str.strip, labels)):
        entity, both, attribute = label.partition("#")
        if both:
            words |= {_words().get(f"{entity}#*", "-"), _words().get(f"*#{attribute}", "-")}
        else:
            words.add(_words().get(label, label.replace("_", " ")))
    return frozenset(words - {"-", ""})


@cache
def _words() -> dict[str, str]:
    rows = read_lines(PACKAGE / "evaluation" / "coverage_labels.txt")
    return {label: word for label, _, word in (row.partition(": ") for row in rows)}
