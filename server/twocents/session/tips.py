"""The tips at hand for one review, its product's and its category's, and its product's claims."""

from dataclasses import dataclass, field
from functools import partial

from twocents.errors import TwocentsError
from twocents.guides.topic import Claim, Topic
from twocents.mining.tips.tip import Tip
from twocents.profiles.claims import ByTopic
from twocents.profiles.profile import Subject
from twocents.profiles.tips import tips_on
from twocents.review import Product
from twocents.session.jobs import MineClaims, MineTips
from twocents.session.scheduler import Ask
from twocents.workspace import Origin, Workspace


@dataclass(frozen=True, slots=True)
class DraftTips:
    """`own` and `category` are None while they are being mined."""

    own: tuple[Tip, ...] | None = ()
    category: tuple[Tip, ...] | None = ()
    claims: ByTopic = field(default_factory=dict)
    problem: str | None = None
    _on: dict[Topic, tuple[list[Tip], bool]] = field(default_factory=dict, compare=False)

    @property
    def mining(self) -> bool:
        """Whether more tips may come."""
        return self.own is None or self.category is None

    def on(self, topic: Topic, guide: str) -> tuple[list[Tip], bool]:
        """The best tips on a topic, and whether they are the product's own."""
        if topic not in self._on:
            own = tips_on(topic, guide, self.own or ())
            self._on[topic] = own or tips_on(topic, guide, self.category or ()), bool(own)
        return self._on[topic]

    def claims_on(self, topic: Topic) -> tuple[Claim, ...]:
        """What the product's reviewers say of a topic, strongest first."""
        return self.claims.get(topic.name, ())


def tips_for(
    at_hand: DraftTips, origin: Origin, workspace: Workspace, subject: Subject, ask: Ask
) -> DraftTips:
    """The tips and claims for a subject, asking for those that are not stored yet."""

    def tips(products: tuple[Product, ...], title: str, borrowed: bool) -> tuple[Tip, ...] | None:
        job = MineTips(
            origin, title, products, workspace.tips.labelling(), borrowed, yields=borrowed
        )
        return ask(job, partial(workspace.tips.stored, products, borrowed=borrowed))

    def claims() -> ByTopic | None:
        # They belong to topics, which another worker may still be mining.
        if not subject.products or not workspace.profiles.is_mined(subject):
            return None
        job = MineClaims(origin, "Counting claims", Subject(subject.guide, subject.products))
        return ask(job, partial(workspace.claims.stored, subject))

    try:
        own = tips(subject.products, "Finding tips", borrowed=False)
        said = claims()
        category = tips(workspace.peers(subject), f"Finding {subject.guide} tips", borrowed=True)
    except (TwocentsError, OSError) as error:
        return DraftTips(problem=str(error))
    new = DraftTips(own, category, said or {})
    return at_hand if new == at_hand else new
