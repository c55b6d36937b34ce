"""`not-english`: a draft in a language whose topics cannot be seen."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case
from twocents.text.language import other_language

NAME = "not-english"
_SAMPLES = 6


def check(case: Case) -> Iterator[Finding]:
    """One finding, from sentences all through the draft, as one may open in another language."""
    prose, sentences = case.draft.prose, case.draft.sentences
    spread = sentences[:: len(sentences) // _SAMPLES + 1]
    if language := other_language(" ".join(prose[start:end][:150] for start, end in spread)):
        message = f"This seems to be in {language}. twocents finds topics only in English."
        yield Finding(NAME, "info", message, case.anchor())
