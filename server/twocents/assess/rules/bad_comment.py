"""`bad-comment`: a twocents comment that cannot be followed."""

from collections.abc import Iterator

from twocents.assess.assessment import Finding
from twocents.assess.rules.case import Case
from twocents.assess.rules.silencing import VERBS, directives
from twocents.settings.rules import RULES
from twocents.text.phrasing import did_you_mean

NAME = "bad-comment"


def check(case: Case) -> Iterator[Finding]:
    """A mistyped verb or rule, no rule at all, or a rule that the settings lock."""
    for verb, rules, _ in directives(case.draft):
        if verb.text not in VERBS or not rules:
            message = "Write 'twocents: ignore RULE' or 'twocents: ignore-next RULE'."
            yield Finding(NAME, "error", message, verb.span)
            continue
        for rule, span in rules:
            if rule not in RULES:
                message = f"Unknown rule '{rule}'. {did_you_mean(rule, RULES)}"
                yield Finding(NAME, "error", message, span)
            elif rule in case.settings.locked:
                message = f"The settings lock {rule}, so a draft cannot silence it."
                yield Finding(NAME, "error", message, span)
