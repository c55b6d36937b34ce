"""Reads sources into a library."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from twocents.errors import TwocentsError
from twocents.library.database import LibraryError
from twocents.library.edit import digest_of
from twocents.library.overlaps import reconciled
from twocents.library.store import Library
from twocents.library.writer import Added, Writer
from twocents.paths import STDIN
from twocents.review import Review
from twocents.settings.model import CorpusEntry
from twocents.sources.listing import Listing
from twocents.sources.reading import read_source
from twocents.sources.report import NoReviewsError, Report
from twocents.sources.request import Request
from twocents.sources.transport.locations import is_draft, public, shown

_SAMPLES = 5
_SAMPLE_CHARACTERS = 120
# More reviews than this came from a program, not from a selection in a browser.
_MOST_PASTED = 2_000


@dataclass(slots=True)
class Import:
    """Adds sources to a library, and keeps the counts. A `dry_run` only counts."""

    path: Path
    report: Report
    dry_run: bool = False
    waiting: Callable[[], None] | None = None
    counts: Added = field(default_factory=Added)
    samples: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    _stack: ExitStack = field(default_factory=ExitStack)
    _writer: Writer | None = None
    _counted: set[tuple[str, int]] = field(default_factory=set)

    def add(self, location: str, request: Request, *, replace: bool, named: bool = True) -> None:
        """Adds one source, or notes why not. One that was not `named` may hold something else."""
        items = read_source(location, request, self.report)
        missing, self.report.form = self.counts.missing, "data"
        try:
            self.store(public(location), items, replace=replace)
        except LibraryError:
            raise
        except NoReviewsError as error:
            if named:
                self.errors.append(str(error))
            else:
                self.report.notes.append(f"passed over {error}")
        except TwocentsError as error:
            self.errors.append(str(error))
        if location != STDIN and (missing := self.counts.missing - missing):
            self.report.notes.append(
                f"{shown(location)}: {missing:,} of the reviews that it held before are no longer "
                "in it, or have changed. They were kept; to drop them, add it again with --replace"
            )

    def store(
        self, location: str, items: Iterable[Review | Listing], *, replace: bool = False
    ) -> None:
        """Stores what was read from a source."""
        items = iter(items)
        # A source that cannot be read at all leaves no trace, not even an empty library.
        start = list(islice(items, _MOST_PASTED + 1))
        reviews = [item for item in start if isinstance(item, Review)]
        self.samples += [
            r.text[:_SAMPLE_CHARACTERS] for r in reviews[: _SAMPLES - len(self.samples)]
        ]
        outgrown: list[Review] = []
        library = Library(self.path)
        if (
            self.report.form == "selection"
            and not replace
            and len(start) == len(reviews) <= _MOST_PASTED
        ):
            reviews, outgrown = reconciled(reviews, library)
            start = list(reviews)
        if self.report.form == "draft" and len(reviews) == 1 and is_draft(location):
            # A review that was edited replaces its earlier text, but never another product's.
            replace = replace or library.products_from(location) == [reviews[0].product]
        if self.dry_run:
            self._count(chain(start, items), library)
        elif start:
            library.close()
            self._writer = self._writer or self._stack.enter_context(
                Writer(self.path, self.waiting)
            )
            self._writer.add(location, chain(start, items), self.counts, replace=replace)
            self._writer.remove_reviews(outgrown)
        # A review that was made whole is not a new one.
        self.counts.added -= len(outgrown)
        self.counts.held += len(outgrown)

    def close(self) -> None:
        """Lets go of the library."""
        self._stack.close()

    def _count(self, items: Iterable[Review | Listing], library: Library) -> None:
        for item in items:
            if isinstance(item, Listing):
                self.counts.listings += 1
                self.counts.named += library.product(item.product) is not None
                continue
            key = (item.product, digest_of(item))
            held = key in self._counted or library.holds(*key)
            self._counted.add(key)
            self.counts.held += held
            self.counts.added += not held
            self.counts.products.add(item.product)


def replace_file(writer: Writer, file: str, entry: CorpusEntry) -> list[str]:
    """Makes a corpus's cache agree with one of its files, and lists what was skipped."""
    report = Report()
    items = read_source(file, Request(entry.columns, entry.product, entry.category), report)
    try:
        writer.add(public(file), items, Added(), replace=True)
    except NoReviewsError as error:
        if Path(entry.path).is_file():
            raise NoReviewsError("\n".join([*report.problems, str(error)])) from error
        writer.add(public(file), (), Added(), replace=True)
        report.problems.append(f"passed over {error}")
    return report.problems
