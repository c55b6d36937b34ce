"""The paper's strategies, on model-written reviews small enough to rank by eye."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twocents.guides.topic import Topic
from twocents.mining.paper.strategy import paper_strategy
from twocents.review import Review
from twocents.settings.model import STRATEGIES


def suggest(name, texts, draft="", count=10, phrases=False, topics=()):
    """A text may come with its votes."""
    rows = [(text, None) if isinstance(text, str) else text for text in texts]
    reviews = [Review("inn", text, helpful=votes) for text, votes in rows]
    return paper_strategy(name, reviews, phrases=phrases, topics=topics).suggest(draft, count)


def names(*args, **options):
    return [topic.name for topic in suggest(*args, **options)]


REPEATED = ["The pool. The pool. The pool. The lobby.", "The lobby."]


def test_term_and_document_frequency():
    assert names("ra-n", REPEATED) == ["pool", "lobby"]
    assert names("ra-df", REPEATED) == ["lobby", "pool"]


def test_rules_come_first_and_each_falls_back_on_its_own_count():
    texts = [*REPEATED, "The bed had a pillow.", "A pillow on the bed."]
    assert names("ra-n", texts, "The bed sagged.") == ["pool", "lobby", "pillow"]
    assert names("ra-ans-n", texts, "The bed sagged.") == ["pillow", "pool", "lobby"]
    assert names("ra-ans-df", texts, "The bed sagged.") == ["pillow", "lobby", "pool"]


@pytest.mark.parametrize(
    ("texts", "first"),
    [
        pytest.param(["The bed had a pillow."], "pool", id="support 1"),
        pytest.param(["The bed. The pillow."] * 2, "pool", id="other sentences"),
        pytest.param(["The bed had a pillow."] * 2 + ["The bed."] * 2, "pillow", id="2 of 4"),
        pytest.param(["The bed had a pillow."] * 2 + ["The bed."] * 3, "pool", id="2 of 5"),
        pytest.param(
            ["The bed in the room had a pillow."] * 2 + ["The bed. The room."] * 3,
            "pillow",
            id="only from both nouns",
        ),
    ],
)
def test_support_and_confidence(texts, first):
    assert names("ra-ans-n", [*REPEATED, *texts], "The bed filled the room.")[0] == first


NOUNS = ["bed", "lobby", "pillow", "pool", "room", "staff"]
SENTENCE = st.sets(st.sampled_from(NOUNS), min_size=1)


@given(st.lists(SENTENCE, max_size=12), SENTENCE)
def test_rules_agree_with_mining_every_itemset(transactions, written):
    support = Counter(
        frozenset(items) for t in transactions for n in (1, 2, 3) for items in combinations(t, n)
    )
    confidence = dict.fromkeys(set().union(*transactions) - written, 0)
    for items, count in support.items():
        for left in (frozenset(c) for n in range(1, len(items)) for c in combinations(items, n)):
            if count >= 2 and left <= written and count / support[left] >= 0.5:
                for noun in items - written:
                    confidence[noun] = max(confidence[noun], count / support[left])
    texts = ["The " + " and the ".join(sorted(t)) + "." for t in transactions]
    found = names("ra-ans-n", texts, " ".join(written))
    assert [confidence[noun] for noun in found] == sorted(confidence.values(), reverse=True)


def test_phrases_rank_by_frequency_times_length():
    texts = ["The friendly staff."] * 4 + ["The long battery life."] * 3 + ["A small room."] * 2
    assert names("gw-np", texts) == ["long battery life", "friendly staff", "small room"]
    assert names("gw-np", texts, "The staff and the battery.") == [
        "long battery life",
        "small room",
    ]


@pytest.mark.parametrize("name", ["gw-np", "ra-n", "ra-df"])
def test_votes_break_ties(name):
    texts = [("A small bed.", 3), ("A small bed.", 0), ("A small pool.", 2), ("A small pool.", 2)]
    assert [found.split()[-1] for found in names(name, texts)] == ["pool", "bed"]


def test_only_the_fifty_nearest_reviews_count():
    texts = ["The beach had a bar."] * 50 + ["The garage had an elevator."] * 60
    assert names("ra-n", texts, "We loved the beach.") == ["bar"]
    assert names("ra-n", texts, "We hated the garage.") == ["elevator"]


def test_nearness_is_relative_to_length():
    texts = ["The beach and the sand, with a pool, a lobby, a bed, a room and a garage."] * 50
    assert names("ra-n", [*texts, *["The beach had a bar."] * 50], "beach sand") == ["bar"]


def test_helpful_reviews_are_kept_where_there_are_enough():
    unhelpful = [("The beach had a bar.", 4)] * 60
    assert "bar" not in names("ra-n", unhelpful + [("The pool.", 5)] * 60, "The beach.")
    assert "bar" in names("ra-n", unhelpful + [("The pool.", 5)] * 5, "The beach.")


def test_the_switch_gives_each_noun_its_best_phrase():
    texts = ["The room. The room. A small room.", "The friendly staff.", "The friendly staff."]
    assert names("ra-n", texts, phrases=True) == ["small room", "friendly staff"]


def test_the_switch_phrases_the_default_topics():
    topics = [Topic("staff", ("staff",)), Topic("bed", ("bed",)), Topic("pool", ("pool",))]
    texts = ["We liked the friendly staff and the comfortable bed.", "A long trip."] * 2
    assert names("aspects", texts, phrases=True, topics=topics) == [
        "friendly staff",
        "comfortable bed",
        "pool",
    ]
    draft = "The staff carried our bags upstairs."
    assert names("aspects", texts, draft, 1, phrases=True, topics=topics) == ["comfortable bed"]


def test_share_is_of_all_reviews():
    texts = ["A small pool.", "The pool was small.", "The lobby.", "The lobby."]
    assert {t.name: t.share for t in suggest("ra-n", texts)} == {"pool": 0.5, "lobby": 0.5}
    assert [(t.name, t.share) for t in suggest("gw-np", texts)] == [("small pool", 0.25)]


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("texts", [[], ["!!!"], ["Das Zimmer war nicht sauber und sehr laut."]])
def test_nothing_to_suggest_from(name, texts):
    assert names(name, texts, "The room.", phrases=name == "aspects") == []


def test_a_suggestion_has_fragments():
    texts = ["The pool was great, but we left.", "Oh, the pool was dirty."]
    (pool,) = suggest("ra-n", texts, count=1)
    assert [(f.text, f.tone) for f in pool.fragments] == [
        ("The pool was great", 1),
        ("The pool was dirty", -1),
    ]
