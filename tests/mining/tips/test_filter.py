import pytest

from twocents.mining.tips.filter import broken_rule, normalise


@pytest.mark.parametrize(
    ("sentence", "rule"),
    [
        ("Will buy this one again.", "short"),
        ("We LOVE the view from the top floor.", "enthusiastic"),
        ("It cost $20 at the shop on the corner.", "listing-specific"),
        ("The shipping took longer than the assembly.", "listing-specific"),
        ("I’ve had it on my desk since spring.", "personal"),
        ("Wear gloves when you change the blade.", None),
        ("Dim the image to save the battery.", None),
    ],
)
def test_the_papers_rules(sentence, rule):
    assert broken_rule(normalise(sentence)) == rule


def test_live_text_is_spelled_as_the_labelled_data_is():
    assert normalise(" Don’t  wash it,\tit won't dry ") == "Dont wash it, it wont dry"
