"""Turns rows of any shape into reviews, or into listings."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from twocents.errors import TwocentsError
from twocents.output import printable
from twocents.review import Review
from twocents.sources import limits
from twocents.sources.categories import guide_among
from twocents.sources.cleaning import clean, clean_id, clean_name, clean_title
from twocents.sources.columns.headers import listed, meaning, squashed
from twocents.sources.columns.roles import NATIVE, OWN_POST, choose_columns, has_text
from twocents.sources.columns.status import Statuses, is_status
from twocents.sources.columns.table import Columns
from twocents.sources.columns.values import rating_of, text_of, votes_of
from twocents.sources.listing import Listing
from twocents.sources.ratings import out_of_five, stated_scale
from twocents.sources.report import WHICH_PRODUCT, NoReviewsError, Report, UnclearError
from twocents.sources.request import ROLES, Request
from twocents.sources.transport.locations import is_draft, public

# A row's line number, or other words for its place, and its cells by column.
Row = tuple[int | str, Mapping[str, object]]

_Item = TypeVar("_Item", Review, Listing)

_SAMPLE_ROWS = 500
_SAMPLE_CHARACTERS = 16_000_000
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d")
# A cell this short in a row of totals is a count or a label.
_LABEL = 20
_CACHE_SIZE = 4096
_clean_id = lru_cache(_CACHE_SIZE)(clean_id)
_clean_name = lru_cache(_CACHE_SIZE)(clean_name)


@dataclass(frozen=True, slots=True)
class Reading:
    """One file being read. `name` is for messages, and `location` is the reviews' source."""

    name: str
    location: str
    request: Request
    report: Report

    def skip(self, place: int | str, cause: str, detail: str = "") -> None:
        """Reports a row that cannot be used."""
        self.report.skip(f"{self.name}:{place}", cause, detail)

    def note(self, text: str) -> None:
        """Tells the user what was chosen."""
        self.report.notes.append(f"{self.name}: {text}")

    def refuse(self, cause: str) -> TwocentsError:
        """The error for a file that cannot be read."""
        return TwocentsError(f"{self.name}: {cause}")


class _UnusableError(Exception):
    """Why a row is skipped."""


def from_table(rows: Iterable[Row], reading: Reading) -> Iterator[Review | Listing]:
    """The reviews in rows whose columns must be found, or the listings if that is all they hold."""
    rows = iter(rows)
    sample = _sample(rows)
    if not sample:
        raise NoReviewsError(f"{reading.name}: it has no usable row")
    cells = [row for _, row in sample]
    seen = {column for row in cells for column in row}
    if len(seen) > limits.COLUMNS:
        raise reading.refuse(f"it has over {limits.COLUMNS:,} columns, which is the limit")
    columns = choose_columns(cells, reading.request, reading.name)
    if not seen <= NATIVE:
        reading.note(_described(columns, reading.request))
    own = {text_of(_first(row, columns.get("product"))) for row in cells}
    if reading.request.product and has_text(columns) and len(own - {""}) > 1:
        reading.note(f"it names several products, but all go to '{reading.request.product}'")
    rows = _extending(chain(sample, rows), columns, seen, reading.request)
    if not has_text(columns):
        yield from _converted(rows, _listing, columns, reading)
        return
    reviews = _converted(_published(rows, cells, columns, reading), _review, columns, reading)
    scale = next(map(stated_scale, columns.get("rating", ())), None)
    if any(meaning(column) in listed("zero_is_unrated") for column in columns.get("rating", ())):
        reviews = (r if r.rating else r._replace(rating=None) for r in reviews)
    yield from out_of_five(reviews, reading.note, scale)


def from_native(rows: Sequence[Row], reading: Reading) -> Iterator[Review]:
    """The reviews in rows that a reader of pages or text gave the native fields."""
    if not reading.request.product and not any(row.get("product") for _, row in rows):
        cause = "nothing says which product this is about. Give --product NAME"
        raise UnclearError(f"{reading.name}: {cause}", WHICH_PRODUCT)
    columns = {role: [role] for role in NATIVE}
    yield from out_of_five(_converted(rows, _review, columns, reading), reading.note)


def _converted(
    rows: Iterable[Row],
    convert: Callable[[Mapping[str, object], Columns, Reading], _Item],
    columns: Columns,
    reading: Reading,
) -> Iterator[_Item]:
    for place, row in rows:
        try:
            yield convert(row, columns, reading)
        except _UnusableError as cause:
            reading.skip(place, *cause.args)


def _published(
    rows: Iterable[Row], sample: Sequence[Mapping[str, object]], columns: Columns, reading: Reading
) -> Iterator[Row]:
    statuses = Statuses()
    for row in sample:
        statuses.learn(row, columns.get("status", ()))
    for place, row in rows:
        if "status" in columns and (objection := statuses.objection(row, columns["status"])):
            reading.skip(place, *objection)
        else:
            yield place, row


def _sample(rows: Iterator[Row]) -> list[Row]:
    sample, size = [], 0
    for row in islice(rows, _SAMPLE_ROWS):
        sample.append(row)
        size += sum(len(cell) if isinstance(cell, str | list) else 1 for cell in row[1].values())
        if size > _SAMPLE_CHARACTERS:
            break
    return sample


def _extending(
    rows: Iterable[Row], columns: Columns, seen: set[str], request: Request
) -> Iterator[Row]:
    """The rows. Keys that first appear after the sample, as optional ones may, get their roles."""
    for place, row in rows:
        if not row.keys() <= seen and len(seen) < limits.COLUMNS:
            _extend(columns, row, seen, request)
        yield place, row


def _extend(columns: Columns, row: Mapping[str, object], seen: set[str], request: Request) -> None:
    given = dict(request.columns)
    for column in [column for column in row if column not in seen]:
        seen.add(column)
        for role in ROLES:
            if role not in given and meaning(column) in listed(role):
                held = columns.get(role, [])
                if role == "status" and not is_status(column, [row[column]]):
                    break
                if role != "text" or (held and not any(other in row for other in held)):
                    columns[role] = [*held, column]
                break


def _review(row: Mapping[str, object], columns: Columns, reading: Reading) -> Review:
    parts = [text_of(row.get(column)) for column in columns.get("text", ())]
    for role in ("pros", "cons"):
        if role in columns:
            half = text_of(_first(row, columns[role]))
            parts.append("" if squashed(half[:40]) in listed("placeholders") else half)
    text = parts[0] if len(parts) == 1 else "\n".join(filter(str.strip, parts))
    if len(text) <= limits.REVIEW_CHARACTERS:
        text = clean(text)
    if len(text) > limits.REVIEW_CHARACTERS:
        raise _UnusableError("too long", f"the limit is {limits.REVIEW_CHARACTERS:,} characters")
    if not text:
        raise _UnusableError("no text")
    product, name, category = _about(row, columns, reading.request)
    if len(text) < _LABEL and squashed(product) in listed("totals"):
        raise _UnusableError("no text", "it is a row of totals")
    return Review(
        product,
        text,
        _label(row, columns.get("title"), clean_title)[: limits.LABEL_CHARACTERS],
        name,
        category,
        rating_of(_first(row, columns.get("rating"))),
        votes_of(_first(row, columns.get("helpful"))),
        _own_post(row[OWN_POST], reading.location) if OWN_POST in row else reading.location,
    )


def _own_post(path: object, location: str) -> str:
    """The post that an export names by a path from its own folder. It is never opened."""
    post = os.path.realpath(Path(location).parent / printable(public(text_of(path))))
    return public(post) if Path(location).is_absolute() and is_draft(post) else location


def _listing(row: Mapping[str, object], columns: Columns, reading: Reading) -> Listing:
    product, name, category = _about(row, columns, Request(category=reading.request.category))
    category = reading.request.category or guide_among(category)
    if not name and not category:
        raise _UnusableError("no product name")
    return Listing(product, name, category)


def _about(row: Mapping[str, object], columns: Columns, request: Request) -> tuple[str, str, str]:
    """A row's product, its name and its category."""
    product = ""
    for column in columns.get("product", ()):
        value = row.get(column)
        product = text_of(value[0] if isinstance(value, list) and value else value)
        if len(product) > limits.LABEL_CHARACTERS and not request.product:
            raise _UnusableError("product id too long")
        product = product[: limits.LABEL_CHARACTERS]
        if column != "product" and column in columns.get("product_name", ()):
            product = _clean_name(product)
        elif "," in product and meaning(column).endswith(("asins", "skus")):
            product = product.partition(",")[0].strip("[]'\" ")
        elif product.endswith(".0") and product[:-2].isdigit():
            # A column of numbers with a gap in it is saved with decimal points.
            product = product[:-2]
        if product := _clean_id(product):
            break
    name = _label(row, columns.get("product_name"), _clean_name)
    if request.product and request.product != product:
        product, name = _clean_id(request.product), "" if product else name
    if not product:
        raise _UnusableError("no product")
    if "E+" in product and _ROUNDED.fullmatch(product):
        raise _UnusableError("a spreadsheet rounded the product's id", product)
    return product, name, request.category or _category(row, columns.get("category", ()))


def _category(row: Mapping[str, object], columns: Sequence[str]) -> str:
    for column in columns:
        value = row.get(column)
        if isinstance(value, str) and meaning(column) == "category" and ">" not in value:
            # It may name a guide of the user's own, so it is kept even if it is not known.
            found = _label(row, [column], _clean_name)
        else:
            found = guide_among(text_of(value)[: limits.LABEL_CHARACTERS])
        if found:
            return found
    return ""


def _first(row: Mapping[str, object], columns: Sequence[str] | None) -> object:
    for column in columns or ():
        if (value := row.get(column)) is not None and value != "":
            return value
    return None


def _label(
    row: Mapping[str, object], columns: Sequence[str] | None, cleaner: Callable[[str], str]
) -> str:
    value = _first(row, columns)
    return "" if value is None else cleaner(text_of(value)[: limits.LABEL_CHARACTERS])


def _described(columns: Columns, request: Request) -> str:
    overridden = {"product": request.product, "category": request.category}
    chosen = [
        f"{role}={found[0]}" if role not in ("text", "status") else f"{role}={'+'.join(found)}"
        for role in ("text", "pros", "cons", *ROLES[1:])
        if (found := columns.get(role)) and not (overridden.get(role) and has_text(columns))
    ]
    kind = "columns" if has_text(columns) else "no reviews, only product names, from"
    return f"{kind} {', '.join(chosen)}"
