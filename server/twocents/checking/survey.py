"""Looks over a site as it is, and proposes settings for it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from twocents.checking.result import Report
from twocents.checking.walk import documents
from twocents.drafts.draft import LONGEST, Draft, is_review, parse_draft
from twocents.drafts.fields import Fields
from twocents.files import decode
from twocents.guides.catalog import Catalog
from twocents.settings.model import MIN_COVERAGE, Settings
from twocents.text.front_matter import read_front_matter
from twocents.text.words import tokens
from twocents.workspace import Workspace

# The proposed minimum lets this share of a site's reviews pass.
PASSING = 0.9
_STEP = 5
_LOWEST = 10
# With fewer reviews than this, one good post must not set a bar that few others would reach.
_ENOUGH = 5
_HIGHEST_FROM_FEW = 30
_LAYOUT_KEYS = ("layout", "template")
_SECTION_KEYS = ("type", "kind", "category", "categories", "tags")
_NOT_PRODUCT_KEYS = ("title", "slug", "weight", "rating", "stars", "score", "order", "year")


class Layout(NamedTuple):
    """How a site's posts can be known as reviews, and find their products."""

    product_key: str | None
    include: tuple[str, ...]
    exclude: tuple[str, ...]
    # Front matter keys, each with the values that mark a review.
    marks: Mapping[str, Sequence[str]]
    category: str | None

    def as_settings(self) -> dict[str, object]:
        """With the keys of the settings file."""
        return {
            "product-key": self.product_key,
            "include": list(self.include) or None,
            "include-where": {k: v[0] if len(v) == 1 else v for k, v in self.marks.items()} or None,
            "exclude": list(self.exclude) or None,
            "category": self.category,
        }


def find_layout(root: Path, settings: Settings, workspace: Workspace) -> Layout:
    """The keys that name products and mark reviews, and the folders that mostly hold reviews."""
    # Hugo's templates for new posts have the keys of a review, with no values.
    templates = root / "archetypes"
    paths = [p for p in map(Path, sorted(documents(str(root)))) if templates not in p.parents]
    texts = {path: decode(path.read_bytes()) for path in paths if path.stat().st_size <= LONGEST}
    posts = [Fields(read_front_matter(text)) for text in texts.values()]
    marks = _marks(posts, workspace.catalog)
    pairs = tuple((name, value) for name, values in marks.items() for value in values)
    settings = replace(settings, include_where=pairs)
    reviews = [text for path, text in texts.items() if is_review(text, path, settings)]
    table, category = _subject_table(reviews, workspace.catalog)
    key = _product_key(texts, workspace) or table
    if key:
        settings = settings.changed((("product_keys", (key, "product")),))
    folders: dict[Path, list[Draft]] = {}
    for path, text in texts.items():
        # Each of Hugo's page bundles is a folder of one post.
        folder = path.parent.parent if path.stem == "index" and path.parent != root else path.parent
        if not path.name.startswith("_") and read_front_matter(text):
            folders.setdefault(folder, []).append(parse_draft(text, path, settings))
    include = []
    for folder, drafts in folders.items():
        unknown = [d for d in drafts if not is_review(d.text, d.path, settings)]
        matched = [draft for draft in unknown if _seems_a_review(draft, settings, workspace)]
        mostly = 2 * (len(drafts) - len(unknown) + len(matched)) >= len(drafts)
        # Where a site marks its reviews, the posts that it has not marked are something else.
        marked = any(Fields(read_front_matter(d.text)).holds(*p) for d in drafts for p in pairs)
        if (
            unknown
            and folder != root
            and not marked
            and (mostly or "review" in folder.name.lower())
        ):
            include += [f"/{folder.relative_to(root).as_posix()}/", "!_index.*"]
        else:
            include += [f"/{d.path.relative_to(root).as_posix()}" for d in matched if d.path]
    patterns = sorted({pattern.replace("[", r"\[") for pattern in include}, key=_negations_last)
    exclude = ("/archetypes/",) if templates.is_dir() else ()
    return Layout(key, tuple(patterns), exclude, marks, None if patterns else category)


def propose_minimum(reports: Sequence[Report]) -> int:
    """A round score that nine in ten of these reviews reach."""
    scores = sorted(report.coverage for report in reports)
    if not scores:
        return MIN_COVERAGE
    reached = scores[int(round(len(scores) * (1 - PASSING), 6))]
    proposed = max(_LOWEST, reached // _STEP * _STEP)
    return proposed if len(scores) >= _ENOUGH else min(proposed, _HIGHEST_FROM_FEW)


def _marks(posts: Sequence[Fields], catalog: Catalog) -> dict[str, list[str]]:
    """The layouts, types and tags by which a site calls its posts reviews."""
    marks: dict[str, list[str]] = {}
    for key in (*_LAYOUT_KEYS, *_SECTION_KEYS):
        # A layout named "reviews" is that of the page that lists them.
        endings = ("review",) if key in _LAYOUT_KEYS else ("review", "reviews")
        fields = filter(None, (post.get(key) for post in posts))
        for value in sorted({value.text.lower() for field in fields for value in field.values}):
            *kind, last = tokens(Path(value).stem if key in _LAYOUT_KEYS else value) or [""]
            # "book review" is one, and "code review" is not.
            if last in endings and (kind in ([], ["product"]) or catalog.lookup(" ".join(kind))):
                marks.setdefault(key, []).append(value)
    return marks


def _subject_table(reviews: Sequence[str], catalog: Catalog) -> tuple[str | None, str | None]:
    """A key such as `book.title` that most reviews have, and its category if all of them do."""
    matters = filter(None, map(read_front_matter, reviews))
    keys = Counter(field.key.text for matter in matters for field in matter.fields if field.values)
    for key, count in keys.most_common():
        kind, _, part = key.partition(".")
        if (
            2 * count > len(reviews)
            and part in ("title", "name")
            and (guide := catalog.lookup(kind))
        ):
            return key, guide if count == len(reviews) else None
    return None, None


def _seems_a_review(draft: Draft, settings: Settings, workspace: Workspace) -> bool:
    if any("review" in tokens(hint.lower()) for hint in draft.product_hints):
        return True
    return bool(workspace.resolve(draft, settings)[0].products)


def _negations_last(pattern: str) -> tuple[bool, str]:
    return pattern.startswith("!"), pattern


def _product_key(texts: Mapping[Path, str], workspace: Workspace) -> str | None:
    """The front matter key whose values are the ids or the names of the most products."""
    found: set[tuple[str, str]] = set()
    for text in texts.values():
        matter = read_front_matter(text)
        for key, values, shape, _ in matter.fields if matter else ():
            if shape == "scalar" and values and key.text.lower() not in _NOT_PRODUCT_KEYS:
                value = values[0].text
                loose = any(word in key.text.lower() for word in ("product", "model", "item"))
                if workspace.library.product(value) or (loose and workspace.match(value).products):
                    found.add((key.text.removeprefix("params."), value))
    counts = Counter(key for key, _ in sorted(found) if key.lower() != "product")
    return counts.most_common(1)[0][0] if counts else None
