"""A sample of a source's rows, while its columns are given their roles."""

from collections.abc import Mapping, Sequence
from functools import cache

from twocents.errors import TwocentsError
from twocents.sources.columns.contents import Contents
from twocents.sources.columns.headers import (
    PARENT,
    is_exact,
    is_ruled_out,
    listed,
    meaning,
    squashed,
)
from twocents.sources.report import WHICH_PRODUCT, Answer, Question, UnclearError

# For each role, its columns. Those of `text`, `pros` and `cons` are joined, and every `status`
# counts. Of the others, a row's first that has a value counts. With no text, the rows are listings.
Columns = dict[str, list[str]]

_SHOWN = 25
_SAMPLE_CHARACTERS = 100


class Table:
    """A sample's columns, with those that have no role yet."""

    def __init__(self, sample: Sequence[Mapping[str, object]], name: str) -> None:
        self.name = name
        self.sample = sample
        self.all = list(dict.fromkeys(column for row in sample for column in row))
        self.free = list(self.all)
        self.contents = cache(lambda column: Contents(sample, column))
        self.meanings = {column: meaning(column) for column in self.all}
        # Beside `reviews.text`, a plain `name` or `id` is the product's.
        if any(c.lower().startswith(("reviews.", "reviews/")) for c in self.all):
            for column in self.all:
                if squashed(column) in ("id", "name", "title", "rating", "description"):
                    self.meanings[column] = PARENT + squashed(column)

    def find(self, wanted: str) -> str:
        """The column that the user means by a name, the end of a path or a number from 1."""
        for found in (
            [c for c in self.all if c == wanted],
            [c for c in self.all if squashed(c) == squashed(wanted)],
            [c for c in self.all if f".{c}".lower().endswith(f".{wanted}".lower())],
            [c for c in self.all if wanted.lower().endswith(f".{c}".lower())],
            [c for number, c in enumerate(self.all, 1) if str(number) == wanted],
        ):
            if found:
                return found[0]
        raise TwocentsError(f"{self.name}: no column is named '{wanted}'. {self.overview()}")

    def take(self, *columns: str) -> list[str]:
        self.free = [column for column in self.free if column not in columns]
        return list(columns)

    def named(self, role: str) -> list[str]:
        return self.meaning(listed(role))

    def meaning(self, names: Sequence[str]) -> list[str]:
        found = [column for column in self.free if self.meanings[column] in names]
        return sorted(found, key=lambda c: (not is_exact(c), names.index(self.meanings[c])))

    def unknown(self, *never: str) -> list[str]:
        return [c for c in self.free if not is_ruled_out(c, "replies", "people", *never)]

    def has_word(self, *kinds: str) -> bool:
        """Whether any column's name has one of the words under `never`."""
        return any(is_ruled_out(column, *kinds) for column in self.all)

    def together(self, first: str, second: str) -> bool:
        """False where rows have one key or the other, as in two exports run together."""
        return any(first in row and second in row for row in self.sample)

    def overview(self) -> str:
        more = ", …" if len(self.all) > _SHOWN else ""
        return f"Its columns are: {', '.join(c[:40] for c in self.all[:_SHOWN])}{more}"

    def ambiguous(self, role: str, candidates: Sequence[str]) -> TwocentsError:
        names = " or ".join(f"'{column}'" for column in candidates[:_SHOWN])
        return UnclearError(
            f"{self.name}: the {role} could be in {names}. Choose with --column {role}=NAME"
            + (", or name the product with --product" if role == "product" else ""),
            self.question(role, candidates),
        )

    def question(self, role: str, candidates: Sequence[str]) -> Question:
        """Asks which column has the text or the product, and shows the start of each."""
        answers = tuple(
            Answer(
                column, f"--column={role}={column}", " ".join(first[:_SAMPLE_CHARACTERS].split())
            )
            for column in candidates[:_SHOWN]
            for first in self.contents(column).values[:1]
        )
        if role == "product":
            return WHICH_PRODUCT._replace(answers=answers)
        return Question("Which column holds the reviews?", answers)
