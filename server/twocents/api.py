"""The Python API: what `check`, `topics` and `tips` print, as typed values."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from twocents.checking.result import Diagnostic, Report
from twocents.drafts.draft import LONGEST, parse_draft
from twocents.errors import TwocentsError
from twocents.guides.topic import Topic
from twocents.mining.tips.tip import Tip
from twocents.paths import STDIN
from twocents.settings.load import load_settings
from twocents.settings.model import Settings
from twocents.workspace import Origin, Workspaces

__all__ = ["Diagnostic", "Report", "Tip", "Topic", "TwocentsError", "check", "tips", "topics"]

Location = str | os.PathLike[str]

_WORKSPACES = Workspaces()


def check(
    text: str,
    *,
    product: str | None = None,
    category: str | None = None,
    must_cover: Sequence[str] = (),
    min_coverage: int | None = None,
    path: Location | None = None,
    plain: bool = False,
) -> Report:
    """How a draft stands. `path` is the draft's file, or a folder to take the settings from.

    `plain` is for a form's text, which has no front matter, Markdown or silencing comments.
    """
    if not isinstance(text, str):
        raise TwocentsError(f"the draft should be text, not {type(text).__name__}")
    if len(text) > LONGEST:
        raise TwocentsError(f"the draft is longer than {LONGEST:,} characters")
    settings = _settings(path, product, category, {"min-coverage": min_coverage})
    settings = replace(settings, plain=bool(plain))
    if must_cover:
        # Read as the setting is, but added to the site's own and not put in their place.
        words = must_cover if isinstance(must_cover, str) else list(must_cover)
        given = _settings(path, None, None, {"must-cover": words}).must_cover
        settings = replace(settings, must_cover=settings.must_cover + given)
    file = Path(path).absolute() if path and not Path(path).is_dir() else None
    draft = parse_draft(text, file, settings)
    with _WORKSPACES.borrow(Origin.of(settings)) as workspace:
        name = Path(path).as_posix() if path and file else STDIN
        return Report.of(name, draft, workspace.assess(draft, settings))


def topics(
    product: str | None = None,
    *,
    category: str | None = None,
    n: int = 10,
    path: Location | None = None,
) -> list[Topic]:
    """What other reviewers of a product, or of a category, cover. Best first."""
    settings = _named(path, product, category)
    with _WORKSPACES.borrow(Origin.of(settings)) as workspace:
        return workspace.topics_and_claims(workspace.subject(settings), max(0, n))


def tips(
    product: str, *, topic: str | None = None, n: int = 5, path: Location | None = None
) -> list[Tip]:
    """A product's best tips. The first call for a product mines them, which can take seconds."""
    settings = _named(path, product, None)
    with _WORKSPACES.borrow(Origin.of(settings)) as workspace:
        subject = workspace.subject(settings)
        found: Sequence[Tip] = workspace.tips.get(subject.products)
        if topic and found:
            found = workspace.tips_about(topic, found, subject)
    return list(found[: max(0, n)])


def _named(path: Location | None, product: str | None, category: str | None) -> Settings:
    if not product and not category:
        raise TwocentsError("give a product or a category")
    return _settings(path, product, category, {})


def _settings(
    path: Location | None, product: str | None, category: str | None, overrides: dict[str, object]
) -> Settings:
    place = Path(path or ".")
    # A draft's file need not exist, but a mistyped folder must not give the default settings.
    if not (folder := place.parent if place.suffix else place).exists():
        raise TwocentsError(f"{folder}: no such folder")
    settings = load_settings(place, overrides)
    # A shop's ids are often numbers.
    return replace(settings, product=None if product is None else str(product), category=category)
