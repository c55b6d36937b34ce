"""Finds which column holds what: by the user's word, else by known names, else by contents."""

from collections.abc import Mapping, Sequence
from functools import cache

from twocents.errors import TwocentsError
from twocents.sources.columns.contents import Contents
from twocents.sources.columns.headers import (
    PARENT,
    is_known,
    is_ruled_out,
    listed,
    meaning,
    squashed,
    text_tiers,
)
from twocents.sources.report import NoReviewsError
from twocents.sources.request import ROLES, Request

# For each role, its columns. Those of `text`, `pros` and `cons` are joined. Of the others, a row's
# first that has a value counts. With no text of any kind, the rows are listings.
Columns = dict[str, list[str]]

NATIVE = frozenset(ROLES) - {"status"}
# Of two columns of prose, one this many times as long is the text and the other its title.
_LONGER = 2.5
_TITLE_WORDS = 12
_SHOWN = 25


def choose_columns(sample: Sequence[Mapping[str, object]], request: Request, name: str) -> Columns:
    """The columns of a source, or an error that names the candidates."""
    table = _Table(sample, name)
    chosen: Columns = {}
    for role, column in request.columns:
        if role not in ROLES:
            raise TwocentsError(f"a column's role is one of {', '.join(ROLES)}, not '{role}'")
        chosen.setdefault(role, []).extend([table.find(column)] if column else [])
    table.take(*(column for columns in chosen.values() for column in columns))
    if not request.columns and {"text", "product"} <= set(table.free) <= NATIVE:
        return {role: [role] for role in ROLES if role in table.free}

    for role in ("product", "product_name", "category", "helpful", "status"):
        if role not in chosen:
            chosen[role] = table.take(*table.named(role))
    if "rating" not in chosen:
        rated = [c for c in table.named("rating") if table.contents(c).is_rating()]
        chosen["rating"] = table.take(*rated[:1])
    if "text" not in chosen:
        for role in ("pros", "cons"):
            worded = [c for c in table.named(role) if table.contents(c).words >= 1.5]
            chosen[role] = table.take(*worded[:1])
        chosen["text"] = table.take(*_text(table, chosen))
    given = dict(request.columns)
    if not has_text(chosen):
        return _listing_columns(table, chosen)
    _settle_product(table, chosen, given, needed=not request.product)
    if "title" not in chosen:
        chosen["title"] = table.take(*_title(table, chosen))
    if not chosen["rating"] and "rating" not in given:
        starred = [c for c in table.unknown("prose", "products") if table.contents(c).is_stars()]
        chosen["rating"] = starred if len(starred) == 1 else []
    return {role: columns for role, columns in chosen.items() if columns}


def has_text(columns: Columns) -> bool:
    """False for a metadata file."""
    return any(columns.get(role) for role in ("text", "pros", "cons"))


class _Table:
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
        return sorted(found, key=lambda column: names.index(self.meanings[column]))

    def unknown(self, *never: str) -> list[str]:
        return [c for c in self.free if not is_ruled_out(c, "replies", "people", *never)]

    def together(self, first: str, second: str) -> bool:
        """False where rows have one key or the other, as in two exports run together."""
        return any(first in row and second in row for row in self.sample)

    def overview(self) -> str:
        more = ", …" if len(self.all) > _SHOWN else ""
        return f"Its columns are: {', '.join(c[:40] for c in self.all[:_SHOWN])}{more}"

    def ambiguous(self, role: str, candidates: Sequence[str]) -> TwocentsError:
        names = " or ".join(f"'{column}'" for column in candidates[:_SHOWN])
        return TwocentsError(
            f"{self.name}: the {role} could be in {names}. Choose with --column {role}=NAME"
            + (", or name the product with --product" if role == "product" else "")
        )


def _text(table: _Table, chosen: Columns) -> list[str]:
    keys = [table.contents(column) for column in chosen["product"] + chosen["product_name"]]
    # A catalogue has one row for each product, and its prose is the seller's.
    rated = chosen["rating"] or chosen["helpful"]
    catalogue = bool(keys) and keys[0].variety > 0.9 and not rated
    for rank, tier in enumerate(text_tiers()):
        found = [c for c in table.meaning(tier) if table.contents(c).has_words()]
        if rank and catalogue and table.meaning(("price", "vendor", "stock", "inventory")):
            found = [c for c in found if table.contents(c).is_personal()]
        if rank:
            found = [c for c in found if not table.contents(c).is_reply()]
        if found:
            best = _longest(table, [c for c in found if table.together(found[0], c)])
            others = table.named("text")
            return [best, *(c for c in others if not table.together(best, c))]
    if has_text(chosen):
        return []
    found = [c for c in table.unknown("prose") if not is_known(c) and table.contents(c).is_prose()]
    found = [c for c in found if not table.contents(c).is_reply()]
    found = [c for c in found if not (keys and table.contents(c).follows(keys[0]))]
    personal = [c for c in found if table.contents(c).is_personal()]
    if catalogue and (chosen["product_name"] or table.meaning(("name", "title", "description"))):
        found = personal
    elif personal:
        # Impersonal prose that recurs is a description.
        found = [c for c in found if c in personal or table.contents(c).variety > 0.75]
    if found and not (catalogue and table.named("text")):
        return [_longest(table, found)]
    # An empty column of text still makes a file of reviews, each of which is reported.
    return [c for c in table.named("text") if not table.contents(c).values][:1]


def _longest(table: _Table, candidates: list[str]) -> str:
    # Where one is mostly the same as another, as a translation is, the earlier name holds.
    first = table.contents(candidates[0])
    rivals = [c for c in candidates[1:] if table.contents(c).cells != first.cells]
    best, *others = sorted([candidates[0], *rivals], key=lambda c: -table.contents(c).words)
    shortest = min(_TITLE_WORDS, table.contents(best).words / _LONGER)
    if close := [c for c in others if table.contents(c).words > shortest]:
        raise table.ambiguous("text", [best, *close])
    return best


def _settle_product(table: _Table, chosen: Columns, given: dict[str, str], needed: bool) -> None:
    ids, names = chosen["product"], chosen["product_name"]
    if "product" not in given:
        ids[:] = [column for column in ids if table.contents(column).values]
        # Beside a `product`, a plain `handle` is a person's.
        if len(ids) == 2 and [table.meanings[c] for c in ids] == ["handle", "product"]:
            del ids[0]
        # The id or name of a whole export says nothing of the products within it.
        own = [c for c in ids + names if not table.meanings[c].startswith(PARENT)]
        if own and len(set(table.contents(own[0]).values)) > 1:
            for columns in (ids, names):
                columns[:] = [c for c in columns if c in own or _varies(table, c)]
    if "product_name" not in given:
        # `product` is a name where there is also an id.
        names += [c for c in ids[1:] if table.meanings[c] == "product"]
    if not ids and not names and needed:
        ids += table.take(_product_by_contents(table))
    if not names and ids and "product_name" not in given:
        key = table.contents(ids[0])
        plain = [c for c in table.meaning(("name", "title")) if table.contents(c).follows(key)]
        names += table.take(*[c for c in plain if _is_label(table.contents(c), key)][:1])
    if not ids:
        ids += names


def _varies(table: _Table, column: str) -> bool:
    return len(set(table.contents(column).values)) > 1


def _is_label(names: Contents, keys: Contents) -> bool:
    """One reviewer's name, or "Five Stars", follows every product, but they do not follow it."""
    return len(names.values) > 2 and keys.follows(names) and names.could_name_products()


def _product_by_contents(table: _Table) -> str:
    columns = table.unknown("products")
    found = [c for c in columns if table.contents(c).is_asin()]
    found = found or [c for c in columns if table.contents(c).could_name_products()]
    # A plain `name` is as often the reviewer's, and is never stored on a guess.
    found = [c for c in found if table.meanings[c] != "name" or table.contents(c).variety <= 0.25]
    if len(found) == 2:
        first, second = map(table.contents, found)
        if first.follows(second) and second.follows(first) and _varies(table, found[0]):
            return max(found, key=lambda column: table.contents(column).words)
    if len(found) > 1:
        raise table.ambiguous("product", found)
    if not found:
        raise TwocentsError(
            f"{table.name}: nothing says which product these reviews are of. "
            f"Give --product NAME, or --column product=NAME. {table.overview()}"
        )
    return found[0]


def _title(table: _Table, chosen: Columns) -> list[str]:
    if named := table.named("title"):
        return [c for c in named if c == named[0] or not table.together(named[0], c)]
    if chosen["text"] and table.meanings[chosen["text"][0]] in listed("text"):
        return []
    worded = [c for c in table.unknown("prose", "products") if table.contents(c).is_prose()]
    short = [c for c in worded if table.contents(c).words <= _TITLE_WORDS]
    return short if len(short) == 1 and not table.contents(short[0]).is_reply() else []


def _listing_columns(table: _Table, chosen: Columns) -> Columns:
    ids = chosen["product"] or table.take(*table.meaning(("id",)))
    names = chosen["product_name"] or table.meaning(("title", "name"))[:1]
    described = [c for c in table.meaning(("description",)) if table.contents(c).is_prose()]
    by_people = any(is_ruled_out(column, "people") for column in table.all if "." not in column)
    catalogue = len(table.named("catalogue")) + len(chosen["category"]) > len(described)
    reviewed = (by_people or chosen["rating"] or chosen["helpful"]) and not catalogue
    if described and chosen["rating"]:
        reviewed = reviewed or table.contents(described[0]).is_personal()
    if ids and names and table.contents(ids[0]).variety > 0.5 and not reviewed:
        found = {"product": ids, "product_name": names, "category": chosen["category"]}
        return {role: columns for role, columns in found.items() if columns}
    if described:
        raise TwocentsError(
            f"{table.name}: its only prose is in '{described[0]}', which may be the seller's. "
            f"If that holds the reviews, give --column text={described[0]}"
        )
    raise NoReviewsError(
        f"{table.name}: no column holds reviews. Name one with --column text=NAME. "
        + table.overview()
    )
