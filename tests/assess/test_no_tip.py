import pytest

from twocents.assess.rules import no_tip
from twocents.drafts.draft import parse_draft
from twocents.settings.model import Settings

OPINION = "The zoom is smooth and the pictures are sharp. I recommend this camera.\n"
TIP = "Make sure you carry a spare battery, because one will not last the day.\n"


@pytest.mark.parametrize(
    ("text", "findings"),
    [
        ("", 1),
        (OPINION, 1),
        (OPINION + "They should make the grip larger.", 1),
        (f"{OPINION}\n> {TIP}", 1),
        (f"{OPINION}\n<!-- {TIP} -->", 1),
        (OPINION + TIP, 0),
        (OPINION + "Bring earplugs for the night.", 0),
        (OPINION + "Book the $12 shuttle a day ahead, as taxis cost three times the price.", 0),
        ("".join(f"We took picture {n} at the lake. " for n in range(300)) + TIP, 0),
    ],
    ids=range(9),
)
def test_only_the_writers_own_advice_counts(text, findings, home):
    assert len(list(no_tip.check(parse_draft(text, None, Settings()), Settings()))) == findings
    assert not list(home.iterdir())
