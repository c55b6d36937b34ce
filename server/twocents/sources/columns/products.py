"""Which columns say what was reviewed. Where that could be a person's name, the user is asked."""

from twocents.sources.columns.contents import Contents
from twocents.sources.columns.headers import PARENT, is_ruled_out, listed, words_of
from twocents.sources.columns.table import Columns, Table
from twocents.sources.report import UnclearError


def settle_product(table: Table, chosen: Columns, given: dict[str, str], needed: bool) -> None:
    """Completes the columns of the product and its name. One is `needed` without --product."""
    ids, names = chosen["product"], chosen["product_name"]
    candidates = ids + names
    for role in {"product", "product_name"} - given.keys():
        chosen[role][:] = [c for c in chosen[role] if not _is_someone(table, c, candidates)]
    if "product" not in given:
        ids[:] = [column for column in ids if table.contents(column).values]
        # A scraper files reviews under the address of their page.
        ids[:] = [c for c in ids if not (names and "://" in table.contents(c).values[0])]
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
        names += [] if names else table.take(*_logged_name(table))
    if not ids and not names and needed:
        ids += table.take(_product_by_contents(table, chosen))
    if not names and ids and "product_name" not in given:
        key = table.contents(ids[0])
        plain = [c for c in table.meaning(("name", "title")) if table.contents(c).follows(key)]
        names += table.take(*[c for c in plain if _is_label(table.contents(c), key)][:1])
    if not ids:
        ids += names


def _is_someone(table: Table, column: str, candidates: list[str]) -> bool:
    """Whether a column that is named like a product's is the writer's or the seller's."""
    meaning = table.meanings[column]
    if meaning in (f"{PARENT}name", f"{PARENT}id"):
        around = (c.split(".") for c in table.all if c.startswith(f"{PARENT}."))
        return any(len(path) == 2 and is_ruled_out(path[1], "accounts") for path in around)
    if meaning.startswith(listed("sellers")):
        others = (c for c in candidates if not table.meanings[c].startswith(listed("sellers")))
        return any(table.contents(other).values for other in others)
    return meaning == "handle" and any(v.startswith("@") for v in table.contents(column).values)


def _varies(table: Table, column: str) -> bool:
    return len(set(table.contents(column).values)) > 1


def _is_label(names: Contents, keys: Contents) -> bool:
    """One reviewer's name, or "Five Stars", follows every product, but they do not follow it."""
    return len(names.values) > 2 and keys.follows(names) and names.could_name_products()


def _logged_name(table: Table) -> list[str]:
    """In one person's log of books or films, a plain `title` or `name` is the work's."""
    if not table.has_word("logs"):
        return []
    titles = table.meaning(("title",))
    return (titles or ([] if table.has_word("people") else table.meaning(("name",))))[:1]


def _is_product(table: Table, column: str, texts: list[Contents]) -> bool:
    """Whether there is a sign that a column names products. That its values recur is none."""
    contents = table.contents(column)
    if not contents.could_name_products():
        return False
    # Values that go with an e-mail address, one to one, are its owner's name or id.
    for other in map(table.contents, table.all):
        if other.is_email() and contents.follows(other) and other.follows(contents):
            return False
    # Where another column has the reviewer, a `salon_name` has not.
    if words_of(column)[1:] == ["name"] and {"reviewer", "author"} & set(table.meanings.values()):
        return True
    return (contents.is_code() and _varies(table, column)) or contents.is_spoken_of(texts)


def _product_by_contents(table: Table, chosen: Columns) -> str:
    columns = table.unknown("products", "lists", "tallies")
    texts = [table.contents(c) for role in ("text", "pros", "cons") for c in chosen.get(role, ())]
    found = [c for c in columns if table.contents(c).is_asin()]
    found = found or [c for c in columns if _is_product(table, c, texts)]
    if len(found) == 2:
        first, second = map(table.contents, found)
        if first.follows(second) and second.follows(first) and _varies(table, found[0]):
            return max(found, key=lambda column: table.contents(column).words)
    if len(found) > 1:
        raise table.ambiguous("product", found)
    if not found:
        raise UnclearError(
            f"{table.name}: nothing says which product these reviews are of. "
            f"Give --product NAME, or --column product=NAME. {table.overview()}",
            table.question("product", columns),
        )
    return found[0]
