"""Mining, on small model-written sets of reviews."""

import random

import pytest

from twocents.guides.catalog import Catalog, shared_topics
from twocents.mining.topics.merging import for_guide
from twocents.mining.topics.mining import mine_topics
from twocents.review import Review
from twocents.sources.reading import read_reviews

CATALOG = Catalog()
OUTINGS = "lake river estuary canal harbour marsh reservoir coast loch lagoon bay delta"
KAYAK = [
    "The rudder is flimsy. This kayak was a great gift from my wife.",
    "Love the rudder. The hatch leaks in any chop. It was a wonderful trip.",
    "The hatch is tiny, and the paddle is excellent. Oregon is beautiful.",
    "A sturdy paddle. This kayak is great, and the Wavecrest is lovely. The cost was fair.",
]


def reviews_of(texts, **fields):
    """Each text once for each outing, so that no two reviews are alike."""
    return [
        Review("p", f"{t} We took it to a {o}.", **fields) for t in texts for o in OUTINGS.split()
    ]


def mine(reviews, guide="general", name="Wavecrest 12"):
    return {topic.name: topic for topic in mine_topics(reviews, name, guide, CATALOG)}


@pytest.fixture(scope="module")
def camera(examples):
    return list(read_reviews(str(examples / "reviews" / "larkfield-p20.jsonl")))


def test_a_kind_of_product_that_nobody_planned_for():
    topics = mine(reviews_of(KAYAK))
    assert {"hatch", "paddle", "rudder"} < set(list(topics)[:5])
    assert topics["rudder"].share == 0.5
    assert topics["price"].share == 0.25
    assert not {"kayak", "wavecrest", "oregon", "gift", "trip", "wife", "cost"} & set(topics)


def test_what_is_particular_to_a_product_comes_up(camera, examples):
    hotel = list(read_reviews(str(examples / "reviews" / "hotel-marlinspur.jsonl")))
    assert "rooftop bar" in list(mine(hotel, "hotel"))[:10]
    assert "battery door" in mine(camera, "camera")
    assert "door" not in mine(camera, "camera")


def test_synonyms_make_one_topic():
    topics = mine(reviews_of(["The odor is awful.", "The smell is awful.", "Nice."]))
    assert len({"odor", "smell"} & set(topics)) == 1
    assert next(iter(topics.values())).share == pytest.approx(2 / 3, abs=0.001)


def test_duplicates_and_other_languages_do_not_count():
    reviews = reviews_of(KAYAK)
    repeats = [r._replace(text=r.text.upper()[:-1] + "!") for r in reviews[:12]]
    spanish = reviews_of(
        ["El paddle es muy bueno y la calidad es de lo mejor, pero es un poco caro."]
    )
    shares = {name: topic.share for name, topic in mine(reviews).items()}
    assert {name: t.share for name, t in mine(reviews + repeats + spanish).items()} == shares


def test_only_helpful_reviews_bring_topics_where_there_are_votes():
    voted = reviews_of([*KAYAK, "The skeg is handy."], helpful=3)
    unvoted = reviews_of(["The sticker is ugly."], helpful=0)
    topics = mine(voted + unvoted)
    assert "skeg" in topics
    assert "sticker" not in topics


def test_few_reviews_lean_on_the_category_and_many_do_not():
    reviews = reviews_of(["The flash is weak.", "A great flash.", "The flash is harsh."])
    usual = CATALOG.guide("camera").topics[0].name
    assert next(iter(mine(reviews[:2], "camera"))) == usual
    assert next(iter(mine(reviews, "camera"))) == "flash"


def test_the_order_of_reviews_does_not_matter(camera):
    shuffled = random.Random(1).sample(camera, len(camera))
    assert list(mine(shuffled, "camera").values()) == list(mine(camera, "camera").values())


def test_fragments_give_both_sides_and_only_of_their_topic():
    texts = [
        "The paddle is lovely and light.",
        "The paddle is flimsy, but I kept it.",
        "I wish the paddle were better. Ask Jonas about the great paddle at www.example.com now.",
    ]
    fragments = mine(reviews_of(texts))["paddle"].fragments
    assert [(f.text, f.tone) for f in fragments] == [
        ("The paddle is lovely and light", 1),
        ("The paddle is flimsy", -1),
    ]


def test_a_topic_is_called_what_its_reviewers_call_it():
    topics = mine(reviews_of(["The manual was useless.", "The manual was clear."]), "camera")
    assert "instructions" not in topics
    assert "instructions" in topics["manual"].terms
    assert all(name in topics for topic in topics.values() for name in topic.related)


@pytest.mark.parametrize(
    ("text", "name", "question"),
    [
        ("The rudder is flimsy.", "rudder", "How is the rudder?"),
        ("The hatches are tiny.", "hatches", "How are the hatches?"),
        ("Our skipper is lovely.", "skipper", "How is the skipper?"),
        ("My hair is lovely now.", "hair", "How was it for your hair?"),
        ("Dandruff is awful with it.", "dandruff", "What was your experience with dandruff?"),
    ],
)
def test_a_question_treats_a_noun_as_reviewers_do(text, name, question):
    assert mine(reviews_of([text, "Nice."]))[name].question == question


def test_thirty_reviews_bring_the_topics_of_their_kind_to_a_broad_guide():
    texts = [
        "This shampoo lathers richly and rinses out fast.",
        "My scalp stopped itching after two washes with this shampoo.",
        "The shampoo leaves my curly hair soft.",
    ]
    reviews = reviews_of(texts)
    leading = list(mine(reviews, "general").values())[:6]
    lent = {topic.question for topic in CATALOG.guide("shampoo").topics[:10]}
    assert len(lent & {topic.question for topic in leading}) >= 3
    assert "durability" not in [topic.name for topic in leading]


def test_a_topic_that_nobody_names_is_found_by_meaning():
    texts = [
        "So loud that it wakes the baby.",
        "It roars and rattles, far too loud.",
        "Quiet as a whisper.",
        "My sister chose it.",
        "I would tell a friend.",
    ]
    assert "noise" not in [topic.name for topic in CATALOG.guide("general").topics]
    assert "noise" in list(mine(reviews_of(texts)))[:3]


@pytest.mark.parametrize(
    ("name", "guide", "expected"),
    [
        ("cleanliness", "robot-vacuum", False),
        ("ending", "blender", False),
        ("smell", "robot-vacuum", True),
        ("heat", "shampoo", False),
        ("age range", "bank", False),
        ("performance", "oven", False),
        ("app", "taxi", True),
    ],
)
def test_a_guide_takes_only_the_shared_topics_of_its_department(name, guide, expected):
    assert bool(for_guide(shared_topics()[name], CATALOG.guide(guide), CATALOG)) == expected


def test_a_shared_topic_is_asked_in_the_words_of_the_guides_parent():
    taken = for_guide(shared_topics()["reliability"], CATALOG.guide("bank"), CATALOG)
    assert taken.question in {topic.question for topic in CATALOG.guide("service").topics}


def test_a_catchall_gives_way_to_parts_that_fewer_reviews_dwell_on():
    parts = ["zoom", "lens", "flash", "screen", "battery", "viewfinder", "video", "autofocus"]
    parts += ["sensor", "memory card"]
    texts = [f"The {part} is excellent." for part in parts]
    texts[:2] = [f"{text} It is better than my old camera." for text in texts[:2]]
    topics = mine(reviews_of(texts), "camera")
    assert topics["alternatives"].share > topics["flash"].share
    assert set(list(topics)[:10]) == set(parts)


def test_the_leading_topics_are_listed_by_share(camera):
    shares = [topic.share for topic in mine(camera, "camera").values()][:10]
    assert shares == sorted(shares, reverse=True)


def test_a_noun_in_the_same_sentences_as_a_topic_becomes_its_name():
    topics = mine(reviews_of(["The view is stunning.", "The view is lovely.", "Nice."]), "park")
    scenery = next(t for t in CATALOG.guide("park").topics if t.name == "scenery")
    assert "scenery" not in topics
    assert topics["view"].question == scenery.question


@pytest.mark.parametrize(
    ("guide", "name"),
    [("book", "usefulness"), ("movie", "disc quality"), ("media-player", "battery")],
)
def test_what_only_some_products_have_does_not_lead_a_guide(guide, name):
    assert name in [topic.name for topic in CATALOG.guide(guide).topics[10:]]
