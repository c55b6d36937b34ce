"""The JSON that clients and scripts are given. `clients/shapes.py` makes the TypeScript types."""

from typing import TYPE_CHECKING, Literal, TypedDict

from twocents.assess.assessment import Severity
from twocents.guides.topic import Claim, Topic
from twocents.profiles.profile import CategoryFrom
from twocents.review import Product

if TYPE_CHECKING:
    from twocents.mining.tips.tip import Tip


class TopicJson(TypedDict):
    """What every topic has, wherever it is given."""

    topic: str
    share: float | None
    question: str


class ClaimJson(TypedDict):
    """What `agree` of some `reviews` say. `text` puts it to the writer, with both counts."""

    claim: str
    agree: int
    disagree: int
    reviews: int
    text: str


class PanelTopic(TopicJson):
    """A topic in the panel. It is `required` by `must-cover`, and `claimed` by `covered`."""

    required: bool
    claimed: bool
    fragments: list[str]
    claims: list[ClaimJson]


class TipJson(TypedDict):
    """What every tip has, wherever it is given."""

    text: str
    score: float
    type: str | None
    timing: str | None
    support: int


class PanelTip(TipJson):
    """A tip in the panel. `labels` is what to show beside its text."""

    labels: list[str]


class PanelFinding(TypedDict):
    """A finding, without its place."""

    rule: str
    severity: Severity
    message: str


class FormFinding(TypedDict):
    """A finding in a form, which cannot be underlined. `quote` is its words, shortened."""

    message: str
    quote: str


class Panel(TypedDict):
    """All that is shown beside a draft. `tips` is null while they are being mined."""

    product: str | None
    name: str
    reviews: int
    category: str
    inferred: bool
    category_from: CategoryFrom | None
    category_candidates: list[str]
    phrases: bool
    coverage: int
    minCoverage: int
    suggestions: list[PanelTopic]
    covered: list[PanelTopic]
    ignored: list[str]
    findings: list[PanelFinding]
    claims: list[ClaimJson]
    tips: list[PanelTip] | None
    tipsFrom: Literal["product", "category"]
    provisional: bool
    problem: str | None


class ProductChoice(TypedDict):
    """A row of a picker. `label` is short and no other row's. The typed name is for one `meant`."""

    product: str
    label: str
    category: str
    category_guessed: bool
    reviews: int
    meant: bool


class NewDraft(TypedDict):
    """The file name and the text to start a review with."""

    name: str
    text: str


class ProductJson(TypedDict):
    """A product in the library."""

    product: str
    name: str
    category: str
    category_guessed: bool
    reviews: int


class PageReport(TypedDict):
    """What a browser's page held. `change` undoes adding it, and is null if nothing changed."""

    product: ProductJson | None
    description: str
    found: int
    added: int
    samples: list[str]
    change: int | None


def product_json(product: Product) -> ProductJson:
    """A product as JSON."""
    return {
        "product": product.id,
        "name": product.title,
        "category": product.category,
        "category_guessed": product.guessed,
        "reviews": product.reviews,
    }


def topic_json(topic: Topic) -> TopicJson:
    """A topic as JSON."""
    return {"topic": topic.name, "share": topic.share, "question": topic.prompt()}


def claim_json(claim: Claim) -> ClaimJson:
    """A claim as JSON."""
    return {
        "claim": claim.says,
        "agree": claim.agree,
        "disagree": claim.disagree,
        "reviews": claim.reviews,
        "text": claim.text(),
    }


def tip_json(tip: "Tip") -> TipJson:
    """A tip as JSON."""
    return {
        "text": tip.text,
        "score": tip.score,
        "type": tip.type,
        "timing": tip.timing,
        "support": tip.support,
    }
