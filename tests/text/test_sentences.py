import pytest
from hypothesis import given
from hypothesis import strategies as st

from twocents.text.sentences import sentence_spans, sentences


@pytest.mark.parametrize(
    "marked",
    [
        "It works. |It is small.",
        "it works. |no capitals here!|or spaces?|none",
        "It broke.|They sent another.",
        "It has a 2.7 inch screen, e.g. for menus.",
        "Ask for Mr. Lee on St. Anne's Road.",
        "See example.com for more.",
        "Hmm... maybe not... |Never again.",
        'He said "no." |We left.',
        "Pros\n|Small",
    ],
)
def test_sentences_end_at_each_bar(marked):
    assert sentences(marked.replace("|", "")) == [part.strip() for part in marked.split("|")]


@given(st.text(alphabet="aI Mr.!?…\n\r\t\"')\u2028😀5"))
def test_spans_are_in_order_and_lose_only_space(text):
    spans = sentence_spans(text)
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert all(start < end for start, end in spans)
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())
