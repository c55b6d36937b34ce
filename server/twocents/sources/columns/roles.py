"""Finds which column holds what: by the user's word, else by known names, else by contents."""

from collections.abc import Mapping, Sequence

from twocents.errors import TwocentsError
from twocents.sources.columns.headers import (
    is_exact,
    is_known,
    is_ruled_out,
    listed,
    text_tiers,
    words_of,
)
from twocents.sources.columns.products import settle_product
from twocents.sources.columns.status import is_status
from twocents.sources.columns.table import Columns, Table
from twocents.sources.report import NoReviewsError, UnclearError
from twocents.sources.request import ROLES, Request

# The field in which an export names the post that a review was read from.
OWN_POST = "own_post"
NATIVE = frozenset(ROLES) - {"status"} | {OWN_POST}
# Of two columns of prose, one this many times as long is the text and the other its title.
_LONGER = 2.5
_TITLE_WORDS = 12


def choose_columns(sample: Sequence[Mapping[str, object]], request: Request, name: str) -> Columns:
    """The columns of a source, or an error that names the candidates."""
    table = Table(sample, name)
    chosen: Columns = {}
    for role, column in request.columns:
        if role not in ROLES:
            raise TwocentsError(f"a column's role is one of {', '.join(ROLES)}, not '{role}'")
        chosen.setdefault(role, []).extend([table.find(column)] if column else [])
    table.take(*(column for columns in chosen.values() for column in columns))
    if not request.columns and {"text", "product"} <= set(table.free) <= NATIVE:
        return {role: [role] for role in ROLES if role in table.free}

    for role in ("product", "product_name", "category", "helpful", "status", "rating"):
        if role not in chosen:
            fitting = [column for column in table.named(role) if _fits(table, column, role)]
            chosen[role] = table.take(*fitting[: 1 if role == "rating" else None])
    if "text" not in chosen:
        for role in ("pros", "cons"):
            worded = [c for c in table.named(role) if table.contents(c).words >= 1.5]
            worded.sort(key=lambda column: table.contents(column).is_constant())
            chosen[role] = table.take(*worded[:1])
        chosen["text"] = table.take(*_text(table, chosen))
    given = dict(request.columns)
    if not has_text(chosen):
        return _listing_columns(table, chosen)
    settle_product(table, chosen, given, needed=not request.product)
    if "title" not in chosen:
        chosen["title"] = table.take(*_title(table, chosen))
    if not chosen["rating"] and "rating" not in given:
        chosen["rating"] = _rating(table)
    return {role: columns for role, columns in chosen.items() if columns}


def has_text(columns: Columns) -> bool:
    """False for a metadata file."""
    return any(columns.get(role) for role in ("text", "pros", "cons"))


def _fits(table: Table, column: str, role: str) -> bool:
    """Whether a column holds what its name promises: `likes` may be votes, or what was liked."""
    contents = table.contents(column)
    match role:
        case "rating":
            return contents.is_rating()
        case "helpful":
            return not contents.values or contents.is_count()
        case "status":
            return is_status(column, (row.get(column) for row in table.sample))
        case "product" | "product_name":
            return not contents.is_flag()
        case _:
            return True


def _rating(table: Table) -> list[str]:
    """The one column that is called some kind of rating, or else the one that holds stars."""
    columns = table.unknown("tallies", "lists")
    called = [c for c in columns if set(words_of(c)).intersection(listed("rating_words"))]
    found = [c for c in called if table.contents(c).is_rating() and not _of_product(table, c)]
    plain = table.unknown("prose", "products", "tallies", "lists")
    found = found or [c for c in plain if table.contents(c).is_stars()]
    return found if len(found) == 1 else []


def _of_product(table: Table, column: str) -> bool:
    owned = table.meanings[column].startswith(("parent", "product"))
    return owned or any(word in listed("things") for word in words_of(column))


def _text(table: Table, chosen: Columns) -> list[str]:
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
        found = [c for c in found if is_exact(c)] or found
        if found:
            best = _longest(table, [c for c in found if table.together(found[0], c)])
            others = table.named("text")
            return [*_sections(table, best), *(c for c in others if not table.together(best, c))]
    if has_text(chosen):
        return []
    found = [c for c in table.unknown("prose", "lists") if not is_known(c)]
    found = [c for c in found if table.contents(c).is_prose()]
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


def _sections(table: Table, best: str) -> list[str]:
    """A form's `commentsReview` is one part of a review, with `benefitsReview` and the like."""
    if is_exact(best) or words_of(best)[-1] != "review":
        return [best]
    alike = [c for c in table.unknown("prose") if words_of(c)[-1:] == ["review"]]
    parts = [c for c in alike if table.contents(c).is_prose()]
    parts = [c for c in parts if not table.contents(c).repeats(table.contents(best))]
    return [c for c in table.all if c == best or c in parts]


def _longest(table: Table, candidates: list[str]) -> str:
    # Where one is mostly the same as another, as a tidied copy is, the earlier name holds.
    first = table.contents(candidates[0])
    rivals = [c for c in candidates[1:] if not table.contents(c).repeats(first)]
    best, *others = sorted([candidates[0], *rivals], key=lambda c: -table.contents(c).words)
    shortest = min(_TITLE_WORDS, table.contents(best).words / _LONGER)
    if close := [c for c in others if table.contents(c).words > shortest]:
        raise table.ambiguous("text", [best, *close])
    return best


def _title(table: Table, chosen: Columns) -> list[str]:
    if named := [c for c in table.named("title") if not table.contents(c).is_flag()]:
        return [c for c in named if c == named[0] or not table.together(named[0], c)]
    if not chosen["text"] or table.meanings[chosen["text"][0]] in listed("text"):
        return []
    worded = [
        c for c in table.unknown("prose", "products", "lists") if table.contents(c).is_prose()
    ]
    short = [c for c in worded if table.contents(c).words <= _TITLE_WORDS]
    return short if len(short) == 1 and not table.contents(short[0]).is_reply() else []


def _listing_columns(table: Table, chosen: Columns) -> Columns:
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
        raise UnclearError(
            f"{table.name}: its only prose is in '{described[0]}', which may be the seller's. "
            f"If that holds the reviews, give --column text={described[0]}",
            table.question("text", described),
        )
    raise NoReviewsError(
        f"{table.name}: no column holds reviews. Name one with --column text=NAME. "
        + table.overview(),
        table.question("text", table.all),
    )
