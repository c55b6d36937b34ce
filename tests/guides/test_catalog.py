"""The shipped guides, and choosing one."""

import pytest

from training.guides.index import index_text
from twocents.coverage.matcher import Matcher
from twocents.guides.catalog import INDEX, Catalog
from twocents.guides.patterns import fault, is_plain
from twocents.text.words import lemmas, tokens

CATALOG = Catalog()
COUNTED = ("hotel", "car", "clothing", "camera", "restaurant", "book", "movie", "kitchen")


@pytest.mark.parametrize("name", CATALOG.names())
def test_a_guide_is_whole(name):
    topics = CATALOG.guide(name).topics
    assert len(topics) >= (7 if name == "anything" else 10)
    matcher = Matcher(topics)
    for index, topic in enumerate(topics):
        assert 1 <= len(topic.name.split()) <= 4
        assert topic.question.endswith("?") and topic.pointer.endswith("?"), topic.name
        patterns = topic.terms + topic.cues + topic.hints + topic.unless
        assert {pattern: fault(pattern) for pattern in patterns if fault(pattern)} == {}
        for term in (topic.name, *filter(is_plain, topic.terms)):
            sentence = f"Wonderful {term}, honestly"
            found = [hit.topic for hit in matcher.find(tokens(sentence), lemmas(sentence))]
            assert index in found, f"{term!r} does not cover {topic.name!r}"


@pytest.mark.parametrize("name", COUNTED)
def test_a_category_with_reviews_leads_by_share(name):
    shares = [topic.share for topic in CATALOG.guide(name).topics]
    assert None not in shares, "run `python -m training.guides DATA --shares`"
    assert shares[:10] == sorted(shares[:10], reverse=True)


@pytest.mark.parametrize("name", ["video-game", "airline", "phone-case", "headphones"])
def test_a_few_products_give_a_category_no_shares(name):
    assert {topic.share for topic in CATALOG.guide(name).topics} == {None}


def test_shares_are_not_inherited():
    guide = CATALOG.guide("air-fryer")
    assert guide.parents == ("kitchen", "general")
    assert {topic.share for topic in guide.topics} == {None}
    assert [topic.name for topic in guide.topics[:3]] == ["cooking results", "capacity", "cleaning"]


def test_no_name_or_alias_selects_two_guides():
    for file in CATALOG.heads:
        assert CATALOG.lookup(file.name.replace("-", " ").title()) == file.name
        assert {CATALOG.lookup(alias) for alias in file.aliases} <= {file.name}
        assert {name: CATALOG.match_name(name) for name in file.names} == dict.fromkeys(
            file.names, file.name
        )


def test_a_name_selects_its_guide_within_each_that_it_extends():
    for file in CATALOG.heads:
        for parent in CATALOG.parents(file.name):
            assert {CATALOG.match_name(name, parent) for name in file.names} <= {file.name}


@pytest.mark.parametrize(
    ("category", "guide"),
    [
        ("Hotels", "hotel"),
        ("earbuds", "headphones"),
        ("earbud", "headphones"),
        ("Musical_Instruments", "musical-instrument"),
        ("bags_and_cases", "bag"),
        ("TVs", "tv"),
        ("digital cameras", "camera"),
        ("spaceships", None),
        ("???", None),
        ("", None),
    ],
)
def test_lookup(category, guide):
    assert CATALOG.lookup(category) == guide


@pytest.mark.parametrize(
    ("name", "within", "guide"),
    [
        ("Crispwell 4-Quart Air Fryer, Black", None, "air-fryer"),
        ("crispwell-air-fryer", None, "air-fryer"),
        ("Canon PowerShot A2500", None, "camera"),
        ("Padded Camera Bag for Travel", None, "bag"),
        ("Tablet with Keyboard", None, "tablet"),
        ("Infant Car Seat", None, "car-seat"),
        ("Café Lumière", None, "cafe"),
        ("Aluminium Laptop Stand", None, None),
        ("Air Fryer Liners", None, None),
        ("Short Stories", None, None),
        ("Jogging Stroller", "baby", "stroller"),
        ("Jogging Stroller", "kitchen", None),
        ("Harbour View Apartments", "hotel", "vacation-rental"),
    ],
)
def test_match_name(name, within, guide):
    assert CATALOG.match_name(name, within) == guide


def test_the_index_is_up_to_date():
    assert INDEX.read_text(encoding="utf-8") == index_text(), (
        "run `python -m training.guides.index`"
    )


@pytest.mark.parametrize(
    ("category", "guide"),
    [
        ("Pet Supplies", "pet-supplies"),
        ("Automotive", "automotive"),
        ("Cell Phones & Accessories", "electronics"),
        ("Home & Kitchen", "general"),
        ("Office Products", "general"),
        ("Clothing, Shoes & Jewelry", "general"),
    ],
)
def test_a_shops_department_gets_a_broad_guide(category, guide):
    assert CATALOG.lookup(category) == guide
