import json

import pytest

from twocents.guides.catalog import Catalog
from twocents.mining.topics.mining import mine_topics
from twocents.review import Review


def claims(*texts, guide="hotel"):
    reviews = [
        Review("P", f"{text} We were there on day {'x' * n}.") for n, text in enumerate(texts)
    ]
    topics = mine_topics(reviews, "P", guide, Catalog())
    return {claim.text(): topic.name for topic in topics for claim in topic.claims}


def test_synonyms_are_merged_and_both_sides_are_counted():
    assert claims(
        "The beds were very comfortable.",
        "It has comfy beds.",
        "Our bed was big and really comfortable.",
        "The bed was not comfortable at all.",
        "The beds are uncomfortable.",
        "We arrived by train.",
    ) == {"3 of 6 say the beds are comfortable; 2 say they are not. What did you find?": "bed"}


def test_the_larger_side_leads_in_words_that_all_of_it_would_use():
    dirty, clean = "The bathroom was dirty.", "The bathroom was clean."
    assert list(claims(dirty, "The bathroom was filthy.", clean)) == [
        "2 of 3 say the bathroom is dirty; 1 says it is not. What did you find?"
    ]
    assert list(claims(dirty, "The bathroom wasn't very clean.", clean)) == [
        "2 of 3 say the bathroom is not clean; 1 says it is. What did you find?"
    ]


def test_a_set_phrase_is_counted_against_its_opposites():
    found = claims(
        "This top runs small.",
        "It runs a bit small in the arms.",
        "Mine ran very small.",
        "It is true to size.",
        "It does not run small.",
        guide="clothing",
    )
    assert found == {"3 of 5 say it runs small; 2 say it does not run small. Did yours?": "fit"}


@pytest.mark.parametrize(
    "text",
    [
        "I wish the bed was comfortable.",
        "Is the bed comfortable?",
        "At our previous hotel the bed was comfortable.",
        "The chair beside the bed was comfortable.",
        "The bed was not bad.",
        "Close to the station, priced great.",
        "It was not the most comfortable bed.",
        "The bed was comfortable. The bed was uncomfortable.",
    ],
)
def test_what_might_be_misread_is_no_claim(text):
    assert claims(text, text, text) == {}


def test_one_reviewer_makes_no_claim():
    assert claims("The bed was comfortable. It is a comfy bed.", "We arrived by train.") == {}


def test_topics_prints_claims_the_same_from_the_cache(twocents, tmp_path):
    texts = [
        "The staff were friendly.",
        "It has very friendly staff.",
        "The staff were rude.",
    ]
    rows = [{"product": "H", "category": "hotel", "text": text} for text in texts]
    (tmp_path / "reviews.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    (tmp_path / "twocents.toml").write_text('corpus = ["reviews.jsonl"]')
    text = "2 of 3 say the staff is friendly; 1 says it is not. What did you find?"
    assert text in twocents("topics", "--product", "H").stdout
    topics = json.loads(twocents("topics", "--product", "H", "--format", "json").stdout)["topics"]
    assert [claim for topic in topics for claim in topic["claims"]] == [
        {"claim": "the staff is friendly", "agree": 2, "disagree": 1, "reviews": 3, "text": text}
    ]
