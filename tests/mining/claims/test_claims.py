import json

import numpy as np
import pytest

import twocents as api
from twocents.guides.catalog import Catalog
from twocents.mining.claims.counting import count_claims
from twocents.mining.claims.disputes import DISPUTES
from twocents.mining.claims.model import claim_chances


def claims(*texts, guide="hotel"):
    reviews = [f"{text} We were there on day {n}." for n, text in enumerate(texts)]
    found = count_claims(reviews, Catalog().guide(guide).topics, guide)
    return {each.claim.text(): each.topic for each in found}


def test_any_wording_is_merged_and_both_sides_are_counted():
    assert claims(
        "The beds were very comfortable.",
        "It has comfy beds.",
        "We slept so well on the soft mattress.",
        "The bed was not comfortable at all.",
        "Our mattress was as hard as a rock.",
        "We arrived by train.",
    ) == {
        "3 of 6 say the beds are comfortable; 2 say the beds are uncomfortable. "
        "What did you find?": "bed"
    }


def test_one_sentence_can_be_for_one_claim_and_against_another():
    found = claims("The staff were lovely but the room was tiny.", "Tiny rooms, friendly staff.")
    assert sorted(found) == [
        "2 of 2 say the rooms are small. What did you find?",
        "2 of 2 say the staff are friendly. What did you find?",
    ]


def test_a_claim_is_counted_against_what_implies_its_opposite():
    found = claims(
        "This top runs small.",
        "It was so tight that I had to go up a size.",
        "Mine ran very small.",
        "It is true to size.",
        guide="clothing",
    )
    assert found == {"3 of 4 say it runs small; 1 says it does not run small. Did yours?": "fit"}


def test_the_absence_of_a_fault_is_shown_only_against_the_fault():
    dry, wet = "It never leaks.", "It leaks all over my bag."
    assert claims(dry, dry, guide="water-bottle") == {}
    assert list(claims(wet, wet, dry, guide="water-bottle")) == [
        "2 of 3 say it leaks; 1 says it does not leak. Did yours?"
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Is the bed comfortable?",
        "The room had a double bed.",
        "The bed was okay.",
        "We loved it!",
        "The bed was comfortable. The bed was uncomfortable.",
    ],
)
def test_what_takes_no_side_is_no_claim(text):
    assert claims(text, text, text) == {}


def test_one_reviewer_makes_no_claim():
    assert claims("The bed was comfortable. It is a comfy bed.", "We arrived by train.") == {}
    assert claims() == claims("The bed was comfortable.") == {}


def test_the_model_has_a_row_for_each_dispute_whatever_the_batch():
    sentences = ["", "\ud83d", *(f"Room {number} was spotless." for number in range(90))]
    chances = claim_chances(sentences)
    assert chances.shape == (len(sentences), 2, len(DISPUTES))
    assert np.array_equal(chances, np.concatenate([claim_chances([each]) for each in sentences]))


def test_topics_prints_claims_the_same_from_the_cache(twocents, tmp_path):
    texts = ["The staff were friendly.", "It has very friendly staff.", "The staff were rude."]
    rows = [{"product": "H", "category": "hotel", "text": text} for text in texts]
    (tmp_path / "reviews.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    (tmp_path / "twocents.toml").write_text('corpus = ["reviews.jsonl"]')
    text = "2 of 3 say the staff are friendly; 1 says the staff are rude. What did you find?"
    assert text in twocents("topics", "--product", "H").stdout
    topics = json.loads(twocents("topics", "--product", "H", "--format", "json").stdout)["topics"]
    assert [claim for topic in topics for claim in topic["claims"]] == [
        {"claim": "the staff are friendly", "agree": 2, "disagree": 1, "reviews": 3, "text": text}
    ]
    assert [c.text() for topic in api.topics("H", path=tmp_path) for c in topic.claims] == [text]
