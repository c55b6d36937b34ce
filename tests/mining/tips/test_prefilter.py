from hypothesis import given
from hypothesis import strategies as st

from twocents.mining.tips.filter import normalise
from twocents.mining.tips.prefilter import prefilter_score


def test_advice_is_more_promising_than_a_story():
    advice, story = prefilter_score(
        ["Be sure to bring a torch for the stairs.", "We went there in May."]
    )
    assert advice > story


@given(st.lists(st.text(st.sampled_from("ab 1,!\n.é") | st.characters()).map(normalise)))
def test_a_score_does_not_depend_on_the_other_sentences(sentences):
    assert prefilter_score(sentences).tolist() == [
        prefilter_score([sentence])[0] for sentence in sentences
    ]
