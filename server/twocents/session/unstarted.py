"""A draft that is not begun. `check` fails it, but an editor has nothing to warn of yet."""

from twocents.assess.assessment import Assessment
from twocents.drafts.draft import Draft


def excused(assessment: Assessment, draft: Draft) -> Assessment:
    """Until the first word, there is no low score, and a required topic is an invitation."""
    if draft.sentences:
        return assessment
    findings = (
        finding._replace(severity="info")
        if finding.rule in ("missing-topic", "no-tip")
        else finding
        for finding in assessment.findings
        if finding.rule != "low-coverage"
    )
    return assessment._replace(findings=tuple(findings))
