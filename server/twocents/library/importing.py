"""Reads sources into a library."""

import json
import tempfile
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from twocents.errors import TwocentsError
from twocents.library.clashes import Clashes
from twocents.library.database import LibraryError
from twocents.library.earlier import Earlier, earlier_exports
from twocents.library.edit import Run
from twocents.library.gaps import Gaps
from twocents.library.journal import GONE
from twocents.library.matching import match_product, named_wholly
from twocents.library.overlaps import reconciled
from twocents.library.own_posts import with_posts
from twocents.library.store import Library
from twocents.library.writer import Added, Writer
from twocents.paths import STDIN
from twocents.review import Review
from twocents.settings.model import CorpusEntry
from twocents.sources.listing import Listing
from twocents.sources.reading import read_source
from twocents.sources.report import NoReviewsError, Question, Report, UnclearError
from twocents.sources.request import Request
from twocents.sources.transport.locations import is_draft, public, shown

_SAMPLES = 5
_SAMPLE_CHARACTERS = 120
# More reviews than this came from a program, not from a selection in a browser.
_MOST_PASTED = 2_000


@dataclass(slots=True)
class Import:
    """Adds sources to a library as one change, and keeps the counts. A `dry_run` only counts."""

    path: Path
    report: Report
    dry_run: bool = False
    waiting: Callable[[], None] | None = None
    counts: Added = field(default_factory=Added)
    samples: list[str] = field(default_factory=list)
    # A few of the reviews that go, once it is closed.
    dropped: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    # What would let the sources that were refused be read.
    questions: dict[str, Question] = field(default_factory=dict)
    # Sources that those added seem to be newer exports of. They are only ever replaced on request.
    earlier: list[Earlier] = field(default_factory=list)
    _stack: ExitStack = field(default_factory=ExitStack)
    _writer: Writer | None = None
    _added: set[str] = field(default_factory=set)

    @property
    def change(self) -> int | None:
        """What to give `undo` to take this import back. None if it changed nothing."""
        return self._writer.change if self._writer else None

    def add(
        self,
        location: str,
        request: Request,
        *,
        replace: bool,
        named: bool = True,
        in_place_of: Sequence[str] = (),
    ) -> None:
        """Adds one source, or notes why not. One that was not `named` may hold something else."""
        items = read_source(location, request, self.report)
        gaps, self.report.form = Gaps(self.report), "data"
        try:
            run, is_edit = self._store(public(location), items, request, overlapping=not replace)
        except LibraryError:
            raise
        except NoReviewsError as error:
            if named:
                self._refuse(location, error)
            else:
                self.report.notes.append(f"passed over {error}")
        except TwocentsError as error:
            self._refuse(location, error)
        else:
            if run and location != STDIN:
                self._settle(location, run, gaps, replace or is_edit, in_place_of)

    def store(self, location: str, items: Iterable[Review | Listing]) -> None:
        """Stores what was read from a source, and drops nothing."""
        self._store(location, items, Request(), overlapping=True)

    def drop(self, location: str) -> None:
        """Drops the reviews that only an earlier export holds, as a part of this change."""
        self.counts.removed += self._opened().remove_source(location)
        self.earlier = [other for other in self.earlier if other.location != location]

    def _refuse(self, location: str, error: TwocentsError) -> None:
        self.errors.append(str(error))
        if isinstance(error, UnclearError) and error.question:
            self.questions[location] = error.question

    def _dropped(self) -> list[str]:
        """The starts of a few of the reviews that this drops."""
        asked = f"SELECT before {GONE} AND before IS NOT NULL LIMIT {_SAMPLES}"
        rows = self._writer.rows(asked) if self._writer and self.counts.removed else []
        return [json.loads(before)[0][:_SAMPLE_CHARACTERS] for (before,) in rows]

    def close(self) -> None:
        """Lets go of the library."""
        with self._stack:
            self.dropped = self._dropped()

    def _store(
        self,
        location: str,
        items: Iterable[Review | Listing],
        request: Request,
        *,
        overlapping: bool,
    ) -> tuple[Run | None, bool]:
        """The reading, if it held anything, and whether it is a writer's own review, edited."""
        items = iter(items)
        # A source that cannot be read at all leaves no trace, not even an empty library.
        start = list(islice(items, _MOST_PASTED + 1))
        if not start and not self.report.tip_labels:
            return None, False
        reviews = [item for item in start if isinstance(item, Review)]
        self.samples += [
            r.text[:_SAMPLE_CHARACTERS] for r in reviews[: _SAMPLES - len(self.samples)]
        ]
        form, is_edit = self.report.form, False
        outgrown: list[Review] = []
        with closing(Library(self.path)) as library:
            if form == "selection" and overlapping and len(start) == len(reviews) <= _MOST_PASTED:
                reviews, outgrown = reconciled(reviews, library)
                start = list(reviews)
            if form == "draft" and len(reviews) == 1 and is_draft(location):
                # A review that was edited replaces its earlier text, but never another product's.
                is_edit = library.products_from(location) == [reviews[0].product]
        writer = self._opened()
        clashes = None if request.product else Clashes(respell=form != "backup")
        run = writer.add(
            location, chain(start, items), self.counts, restore=form == "backup", clashes=clashes
        )
        if self.report.tip_labels:
            writer.add_labels(self.report.tip_labels, run)
            self.counts.tip_labels += len(self.report.tip_labels)
            self.report.tip_labels.clear()
        writer.remove_parts(outgrown)
        # A review that was made whole is not a new one.
        self.counts.added -= len(outgrown)
        self.counts.held += len(outgrown)
        if clashes:
            self.report.notes += [f"{shown(location)}: {note}" for note in clashes.notes]
        return run, is_edit

    def _settle(
        self, location: str, run: Run, gaps: Gaps, replace: bool, in_place_of: Sequence[str]
    ) -> None:
        """Drops what a source no longer has, if that was asked for and it was read whole."""
        writer, name = self._opened(), shown(location)
        asked = """SELECT (SELECT count(*) FROM copies WHERE source = ?1 AND run < ?2),
            EXISTS (SELECT 1 FROM listings WHERE source = ?1 AND run < ?2)"""
        ((missing, missing_names),) = writer.rows(asked, run.source, run.number)
        lacks = bool(missing or missing_names or in_place_of)
        gap = gaps.cause(location, run, writer, lacks=lacks)
        if (replace or in_place_of) and lacks and gap:
            self.errors.append(
                f"{name}: {gap}, so no earlier review was dropped. Mend it or download it again. "
                "To keep only what can be read, first run: twocents corpus remove --source SOURCE"
            )
        elif replace or in_place_of:
            self.counts.removed += writer.drop_missing(run)
            for other in set(in_place_of) - {public(location)}:
                self.drop(other)
        elif missing and self.report.form != "backup":
            self.report.notes.append(
                f"{name}: {missing:,} of the reviews that it held before are no longer in it, or "
                "have changed. They were kept"
                + (f", and {gap}" if gap else "; to drop them, add it again with --replace")
            )
        if self.report.form == "data" and not gap and not run.draft:
            self.earlier += earlier_exports(public(location), run, writer, self._added)
            self._added.add(public(location))

    def _opened(self) -> Writer:
        if not self._writer:
            path = self.path
            if self.dry_run and not path.exists():
                path = Path(self._stack.enter_context(tempfile.TemporaryDirectory()), path.name)
            writer = Writer(path, self.waiting, undoable=True, dry_run=self.dry_run)
            self._writer = self._stack.enter_context(writer)
        return self._writer


def product_id_for(given: str, library: Library, report: Report) -> str:
    """Reviews join a product only by its id or its whole name. A near one is named in a note."""
    match = match_product(given, library)
    whole = named_wholly(given, library)
    for product in match.products:
        if product.id == given or product in whole:
            return product.id
    for near in (match.products or match.candidates)[:1]:
        report.notes.append(
            f"'{given}' is a new product. To add to '{near.title}' instead, "
            f"give its id: --product '{near.id}'"
        )
    return given


def replace_file(writer: Writer, file: str, entry: CorpusEntry) -> list[str]:
    """Makes a corpus's cache agree with one of its files, and lists what was skipped."""
    report, clashes = Report(), Clashes()
    items = read_source(file, Request(entry.columns, entry.product, entry.category), report)
    try:
        apart = None if entry.product else clashes
        items = with_posts(items, public(file))
        writer.add(public(file), items, Added(), replace=True, restore=True, clashes=apart)
    except NoReviewsError as error:
        if Path(entry.path).is_file():
            raise NoReviewsError("\n".join([*report.problems, str(error)])) from error
        writer.add(public(file), (), Added(), replace=True)
        report.problems.append(f"passed over {error}")
    return report.problems + [f"{shown(file)}: {note}" for note in clashes.notes]
