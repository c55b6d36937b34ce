"""Finds the records in nested data, and flattens each into a row."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from twocents.sources import limits
from twocents.sources.columns.headers import PARENT, is_known, is_ruled_out, is_text, squashed
from twocents.sources.formats.backup import is_backup_record
from twocents.sources.records import Reading, Row

DEPTH_LIMIT = f"the limit is {limits.JSON_DEPTH} levels"
_REVIEW_LISTS = ("review", "reviews", "reviewlist", "reviewslist", "reviewdata", "reviewsdata")
_ENVELOPE = ("status", "id", "name", "date")
_PROSE_WORDS = 5
_LOOKED_AT = 20
_MOST_CONTEXT = 100
_NESTED = (dict, list)
_FLAT = frozenset((str, int, float, bool, type(None)))


class TooDeepError(Exception):
    """Data nested past the limit."""


def record_rows(
    place: int | str, value: object, context: Mapping[str, object], reading: Reading
) -> Iterator[Row]:
    """The rows in one value of a file, each with its place. One that has none is reported."""
    try:
        rows = list(rows_in(value, context))
    except TooDeepError:
        reading.skip(place, "nested too deeply", DEPTH_LIMIT)
        return
    if not rows and not isinstance(value, dict | list):
        reading.skip(place, "not a record")
    for number, row in enumerate(rows, 1):
        yield place if len(rows) == 1 else f"{place}, record {number}", row


def rows_in(
    value: object, context: Mapping[str, object], depth: int = 0
) -> Iterator[Mapping[str, object]]:
    """A row for each record. What stands around a list of reviews is in each, under "parent"."""
    if depth > limits.JSON_DEPTH:
        raise TooDeepError
    if isinstance(value, list):
        for item in value:
            yield from rows_in(
                {"text": item} if isinstance(item, str) else item, context, depth + 1
            )
    elif not isinstance(value, dict) or not value:
        return
    elif _FLAT.issuperset(map(type, value.values())):
        yield {**context, **dict(zip(map(str, value), value.values(), strict=True))}
    elif is_backup_record(value):
        yield value
    elif records := _transposed(value):
        yield from rows_in(records, context, depth + 1)
    elif keys := _holders(value, depth):
        around = {**context, **context_of({k: v for k, v in value.items() if k not in keys}, depth)}
        for key in keys:
            # {"B001": [...], "B002": [...]} files reviews under their products.
            keyed = len(keys) == len(value) and _is_product_key(key, value[key], len(keys))
            inner = {**around, f"{PARENT}.key": key} if keyed else around
            yield from rows_in(value[key], inner, depth + 1)
    else:
        yield {**context, **_flat(value, "", depth)}


def context_of(fields: Mapping[str, object], depth: int = 0) -> dict[str, object]:
    """The fields around a list of reviews, as its rows see them."""
    flat = _flat(fields, f"{PARENT}.", depth)
    # Every row gets a copy, so an outsize context keeps only what may have a role.
    if len(flat) > _MOST_CONTEXT:
        flat = dict([item for item in flat.items() if is_known(item[0])][:_MOST_CONTEXT])
    return flat


def _flat(fields: Mapping[Any, object], prefix: str, depth: int) -> dict[str, object]:
    if depth > limits.JSON_DEPTH:
        raise TooDeepError
    flat: dict[str, object] = {}
    for key, value in fields.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            value = value[0]
        if isinstance(value, dict):
            flat |= _flat(value, f"{prefix}{key}."[-200:], depth + 1)
        else:
            flat[f"{prefix}{key}"] = value
    return flat


def _holders(record: dict[Any, Any], depth: int) -> dict[str, None]:
    """The keys under which a record holds reviews. It has none if it is a review itself."""
    nested = {str(k): v for k, v in record.items() if isinstance(k, str) and isinstance(v, _NESTED)}
    named = [k for k, v in nested.items() if squashed(k).endswith(_REVIEW_LISTS) and _is_many(k, v)]
    has_text = any(isinstance(v, str) and is_text(str(k)) for k, v in record.items())
    # A review's own `previousReviews` do not stand in for it.
    if named := [key for key in named if not has_text or squashed(key) in _REVIEW_LISTS]:
        return _fullest(record, named, depth)
    if has_text:
        # An API's `"message": "OK"` beside its data is no review.
        if len(record) > len(nested) + 1 and any(map(_has_role, record)):
            return {}
        nested = {key: value for key, value in nested.items() if not is_text(key)}
    alike = len(nested) == len(record)
    keys = [
        key
        for key, value in nested.items()
        if _may_hold_reviews(key, depth)
        if _holds_records(value, depth + 1) or (alike and _is_keyed(key, value, len(nested)))
    ]
    return _fullest(record, keys, depth)


def _fullest(record: dict[Any, Any], keys: list[str], depth: int) -> dict[str, None]:
    """The key with the most prose, and those whose prose is in fields of the same names."""
    if len(keys) < 2:
        return dict.fromkeys(keys)
    prose = {key: _prose_by_field(record[key], depth + 1) for key in keys}
    fields = [field for field, _ in max(prose.values(), key=Counter.total).most_common(1)]
    return dict.fromkeys(key for key in keys if not prose[key] or fields[0] in prose[key])


def _prose_by_field(value: object, depth: int, field: str = "") -> Counter[str]:
    """About how many characters of prose stand under each field's name."""
    if depth > limits.JSON_DEPTH:
        raise TooDeepError
    found: Counter[str] = Counter()
    if isinstance(value, dict):
        for key, inner in islice(value.items(), _MOST_CONTEXT):
            if _may_hold_reviews(str(key), depth):
                found += _prose_by_field(inner, depth + 1, str(key))
    elif isinstance(value, list):
        for item in value[:_LOOKED_AT]:
            for key, size in _prose_by_field(item, depth + 1, field).items():
                found[key] += size * max(1, len(value) // _LOOKED_AT)
    elif isinstance(value, str) and (is_text(field) or _is_prose(value)):
        found[field] += len(value)
    return +found


def _may_hold_reviews(key: str, depth: int) -> bool:
    # At the top, `response` is an API's envelope. Further in, it is the shop's reply.
    envelope = depth == 0 and key.lower() == "response"
    return (
        envelope
        or squashed(key).endswith(_REVIEW_LISTS)
        or not is_ruled_out(key, "replies", "people", "lists")
    )


def _has_role(key: object) -> bool:
    return is_known(str(key)) and not is_text(str(key)) and squashed(str(key)) not in _ENVELOPE


def _is_many(key: str, value: object) -> bool:
    if isinstance(value, list):
        plural = not squashed(key).endswith("review")
        return any(
            isinstance(item, dict) or (plural and isinstance(item, str)) for item in value[:1]
        )
    return isinstance(value, dict) and (
        all(isinstance(item, dict) for item in value.values()) or _holds_records(value, 0)
    )


def _holds_records(value: object, depth: int) -> bool:
    """Whether there is a list of records with prose or known fields, here or further in."""
    if depth > limits.JSON_DEPTH:
        raise TooDeepError
    if isinstance(value, dict):
        return any(
            _holds_records(inner, depth + 1)
            for key, inner in value.items()
            if _may_hold_reviews(str(key), depth + 1)
        )
    return isinstance(value, list) and any(
        isinstance(item, dict) and (_is_record(item, depth) or _holds_records(item, depth + 1))
        for item in value[:_LOOKED_AT]
    )


def _is_record(item: dict[Any, Any], depth: int) -> bool:
    flat = _flat(item, "", depth)
    return any(is_text(key) or _is_prose(value) for key, value in flat.items())


def _is_prose(value: object) -> bool:
    return isinstance(value, str) and value.count(" ") >= _PROSE_WORDS


def _is_keyed(key: str, value: object, siblings: int) -> bool:
    """Whether this is one of several records, or lists of texts, that are filed under their ids."""
    if is_known(key) or squashed(key) in _REVIEW_LISTS:
        return False
    if isinstance(value, list):
        return any(map(_is_prose, value[:_LOOKED_AT]))
    return isinstance(value, dict) and (
        any(is_text(str(field)) for field in value)
        or (siblings == 1 and all(isinstance(inner, _NESTED) for inner in value.values()))
    )


def _is_product_key(key: str, value: object, siblings: int) -> bool:
    holds_list = isinstance(value, list) or _holds_records(value, 0)
    # A lone key in lower case is a wrapper, such as "data".
    return holds_list and not is_known(key) and (siblings > 1 or not key.lower().isalpha())


def _transposed(table: dict[Any, Any]) -> list[dict[str, object]]:
    """The records of a table that was saved column by column, as pandas does."""
    header, rows = table.get("columns"), table.get("data")
    if isinstance(header, list) and isinstance(rows, list):
        names = list(map(str, header))
        return [dict(zip(names, row, strict=False)) for row in rows if isinstance(row, list)]
    columns = list(table.values())
    if not all(isinstance(column, _NESTED) for column in columns) or len(columns) < 2:
        return []
    if not any(is_text(str(name)) for name in table) or len(set(map(len, columns))) > 1:
        return []
    first = columns[0]
    if isinstance(first, dict):
        if not all(isinstance(c, dict) and c.keys() == first.keys() for c in columns):
            return []
        columns = [[column[key] for key in first] for column in columns]
    elif not all(isinstance(column, list) for column in columns):
        return []
    records = [dict(zip(table, row, strict=True)) for row in zip(*columns, strict=True)]
    cells = records[0].items() if records else ()
    # A list of reviews may happen to be as long as a list beside it.
    return [] if any(is_text(str(k)) and isinstance(v, dict) for k, v in cells) else records
