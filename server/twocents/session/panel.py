"""A whole assessment, for panels and status lines."""

from twocents.coverage.ranking import LEADING
from twocents.guides.topic import Topic
from twocents.mining.tips.tip import Tip
from twocents.output import printable
from twocents.session.document import Snapshot
from twocents.session.shapes import Panel, PanelTip, PanelTopic, claim_json, tip_json, topic_json
from twocents.session.tips import DraftTips
from twocents.text.phrasing import shortened

_TIPS, _CLAIMS = 5, 3


def panel(snapshot: Snapshot, at_hand: DraftTips) -> Panel:
    """It holds no positions, so most keystrokes leave it as it was. See clients/README.md."""
    subject, coverage = snapshot.assessment.subject, snapshot.assessment.coverage
    required = {word.casefold() for word in subject.must_cover}
    claimed = {word.casefold() for word in subject.covered}
    missing = {topic.name for topic in coverage.missing}
    others = [topic for topic in coverage.suggestions if topic.name not in missing]
    suggestions = [*coverage.missing, *others[: max(0, LEADING - len(missing))]]
    tips = None if at_hand.own is None else at_hand.own or at_hand.category
    # Once a topic is covered, its claim has had its answer.
    unanswered = (claim for topic in coverage.suggestions for claim in at_hand.claims_on(topic)[:1])
    claims = sorted(unanswered, key=lambda claim: -claim.strength)[:_CLAIMS]
    problem = snapshot.problem or at_hand.problem
    return {
        "product": subject.product_id,
        "name": shortened(subject.title),
        "reviews": subject.product.reviews if subject.product else 0,
        "category": subject.guide,
        "inferred": subject.inferred,
        "category_from": subject.category_from,
        "category_candidates": list(subject.category_candidates),
        "phrases": subject.phrases and bool(subject.products),
        "coverage": coverage.score,
        "minCoverage": snapshot.assessment.settings.minimum(subject.product),
        "suggestions": [_topic(topic, at_hand, required, set()) for topic in suggestions],
        "covered": [_topic(each.topic, at_hand, required, claimed) for each in coverage.covered],
        "ignored": [value.text for value in snapshot.draft.ignore_topics],
        "findings": [
            {"rule": finding.rule, "severity": finding.severity, "message": finding.message}
            for finding in snapshot.assessment.findings
        ],
        "claims": [claim_json(claim) for claim in claims],
        "tips": None if tips is None else [_tip(tip) for tip in tips[:_TIPS]],
        "tipsFrom": "product" if at_hand.own else "category",
        "provisional": snapshot.provisional,
        "problem": problem and printable(problem),
    }


def _topic(topic: Topic, at_hand: DraftTips, required: set[str], claimed: set[str]) -> PanelTopic:
    return {
        **topic_json(topic),
        "required": topic.name.casefold() in required,
        "claimed": topic.name.casefold() in claimed,
        "fragments": [fragment.text for fragment in topic.fragments],
        "claims": [claim_json(claim) for claim in at_hand.claims_on(topic)],
    }


def _tip(tip: Tip) -> PanelTip:
    return {**tip_json(tip), "text": printable(tip.text), "labels": tip.labels()}
