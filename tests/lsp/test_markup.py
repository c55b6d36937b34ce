"""Review text stays text in a hover."""

from hypothesis import given
from hypothesis import strategies as st
from lsprotocol.types import MarkupKind
from markdown_it import MarkdownIt

from twocents.lsp.markup import Markup
from twocents.mining.tips.tip import Tip
from twocents.profiles.profile import Subject
from twocents.session.tips import DraftTips

PIECES = [
    "![a](http://a.test)",
    "<b>",
    "`",
    "*",
    "_",
    "\\",
    "&amp;",
    "# ",
    "- ",
    "123. ",
    "~~",
    "a ",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join))
def test_a_tip_is_shown_as_it_was_written(text):
    at_hand = DraftTips(own=(Tip(text, 1.0, None, None, 1),))
    shown = Markup([MarkupKind.Markdown]).product(Subject("camera"), at_hand).value
    tip = [token for token in MarkdownIt().enable("strikethrough").parse(shown) if token.children][
        -1
    ]
    assert tip.children[0].content.strip() == text.strip()
