"""Assesses many drafts, with each product's profile made once."""

from collections.abc import Callable, Iterable

from twocents.assess.assess import assess
from twocents.assess.rules.registry import slow_findings
from twocents.checking.collect import Document
from twocents.checking.mining import mined
from twocents.checking.result import Report, located
from twocents.profiles.profile import Profile
from twocents.profiles.subject import Subject
from twocents.progress import Progress
from twocents.workspace import Workspace


def check_documents(
    documents: Iterable[Document],
    warn: Callable[[str], None],
    progress: Progress | None = None,
) -> list[Report]:
    """A report for each document, by name. `warn` hears of the corpus's rows that were skipped."""
    groups: dict[object, list[Document]] = {}
    for document in documents:
        groups.setdefault((document.settings.corpus, document.settings.guides), []).append(document)
    reports = []
    for group in groups.values():
        settings = group[0].settings
        workspace = Workspace(settings)
        try:
            for problem in workspace.library.problems():
                warn(problem)
            by_subject: dict[Subject, list[Document]] = {}
            for document in group:
                subject, resolved = workspace.resolve(document.draft, document.settings)
                by_subject.setdefault(subject, []).append(document._replace(settings=resolved))
            for subject in mined(list(by_subject), workspace, settings, progress):
                profile = workspace.profiles.get(subject)
                reports += [report(document, profile) for document in by_subject[subject]]
        finally:
            workspace.close()
    return sorted(reports, key=lambda each: each.path)


def report(document: Document, profile: Profile) -> Report:
    """Every rule's findings for one document, whose settings are those of its category."""
    name, draft, settings = document
    assessment = assess(draft, profile, settings)
    if slow := slow_findings(draft, profile, settings):
        assessment = assessment._replace(findings=assessment.findings + slow)
    return Report(name, draft, assessment, settings, located(assessment.findings, draft.text))
