"""`copied-text`: an unquoted passage taken from a past review."""

import os
from collections.abc import Iterator
from pathlib import Path

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case
from twocents.text.words import lemmas

NAME = "copied-text"
_MOSTLY = 0.8


def check(case: Case) -> Iterator[Finding]:
    """Each passage, unless the past review is this very draft."""
    draft = case.draft
    spans = case.profile.fingerprints.copied(draft.prose)
    if spans and (own := _own_copies(case)):
        spans = case.profile.fingerprints.copied(draft.prose, own)
    for span in spans:
        if _is_product_name(draft.prose[slice(*span)], case):
            continue
        message = "This passage is from a past review. Put it in your own words, or quote it."
        yield Finding(NAME, "warning", message, span)


def _own_copies(case: Case) -> set[int]:
    """The past reviews that are this post: read from its file, or the same text and no other's.

    Few drafts get this far, so it can afford to look at files.
    """
    from twocents.drafts.posting import posting

    draft, fingerprints = case.draft, case.profile.fingerprints
    # The library knows a source by its resolved path.
    here = Path(os.path.realpath(draft.path)) if draft.path else None
    posts = {review: Path(file) for review, file in fingerprints.posts().items()}
    own = {review for review, file in posts.items() if file == here}
    published = draft.published and NAME not in case.settings.locked
    if published or (here and posts.keys() - own):
        # A shop's copy has the quotations too, and the library's own reading of a post has not.
        posted = posting(draft.text)
        alike = fingerprints.alike(draft.prose) | fingerprints.alike(posted["text"])
        own |= {review for review in alike & posts.keys() if _was_here(posts[review], here)}
        if published:
            # Many sites mark every post so, and the same words alone are just what a copy has.
            own |= {r for r in alike - posts.keys() if fingerprints.has_title(r, posted["title"])}
    return own


def _was_here(file: Path, here: Path | None) -> bool:
    """Whether a post has been renamed since it was read, or was read in another checkout."""
    return here is not None and (file.parts[-2:] == here.parts[-2:] or not os.path.lexists(file))


def _is_product_name(passage: str, case: Case) -> bool:
    """A shop's title for a product can be as long as a passage, and anyone may write it out."""
    name = {word for product in case.profile.subject.products for word in lemmas(product.name)}
    words = lemmas(passage)
    return sum(word in name for word in words) >= _MOSTLY * len(words)
