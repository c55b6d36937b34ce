"""Subjects that are asked for by name, with no draft: `topics`, `tips` and their like."""

from collections.abc import Sequence

from twocents.drafts.draft import parse_draft
from twocents.errors import TwocentsError
from twocents.guides.asked import asked_topic
from twocents.guides.catalog import GENERAL
from twocents.guides.topic import Topic
from twocents.mining.tips.tip import Tip
from twocents.profiles.subject import Subject
from twocents.settings.model import ASPECTS, Settings
from twocents.workspace import Workspace


def named_subject(workspace: Workspace, settings: Settings) -> Subject:
    """The subject of `settings.product` and `settings.category`.

    A product that the library lacks still has a subject, with no products. A name that is ambiguous
    or looks mistyped is an error, and so is a category that nothing is known of.
    """
    subject, _ = workspace.resolve(parse_draft("", None, settings), settings)
    if subject.candidates:
        cause = "matches several products" if subject.problem == "ambiguous" else "is not known"
        listed = "".join(f"\n  {p.id}  {p.name} ({p.reviews} reviews)" for p in subject.candidates)
        raise TwocentsError(f"the product '{subject.name}' {cause}. Did you mean:{listed}")
    if subject.unknown_category and subject.guide == GENERAL and not subject.products:
        known = ", ".join(workspace.catalog.names())
        raise TwocentsError(f"no guide for the category '{subject.unknown_category}'. Try: {known}")
    return subject


def no_reviews(subject: Subject) -> str:
    """Says that a subject has no past reviews, and how to add some."""
    return f"No reviews of '{subject.name}' are held. Add some with: twocents corpus add FILE"


def leading_topics(workspace: Workspace, subject: Subject, count: int) -> list[Topic]:
    """What would be suggested for an empty draft."""
    if not subject.products and (subject.strategy != ASPECTS or subject.phrases):
        # The paper's strategies have no guide to lean on, so they draw on the category's reviews.
        subject = subject._replace(products=workspace.peers(subject))
        if not subject.products:
            raise TwocentsError(
                "--strategy and --phrases need past reviews. Add some: twocents corpus add FILE"
            )
    profile = workspace.profiles.get(subject)
    if profile.strategy:
        return profile.strategy.suggest("", count)
    return list(profile.topics[: min(count, profile.suggestible)])


def tips_about(word: str, tips: Sequence[Tip], workspace: Workspace, subject: Subject) -> list[Tip]:
    """The tips on the topic that a word means, in the same order."""
    from twocents.profiles.tips import tips_on

    known = workspace.profiles.get(subject).topics
    return tips_on(asked_topic(word, known, workspace.catalog, every_guide=True), tips)
