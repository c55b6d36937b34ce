import random

import pytest

from twocents.cache.store import Cache
from twocents.guides.catalog import Catalog
from twocents.mining.tips.mining import mine_tips
from twocents.review import Review

EARPLUGS = [
    "Bring earplugs if you are a light sleeper, because the street is noisy.",
    "If you are a light sleeper, make sure you pack earplugs.",
    "Light sleepers should take earplugs for the street noise.",
]
BREAKFAST = "Go down to breakfast before eight if you want to avoid the queue."
PARKING = "Use the public car park on the next street instead of the hotel valet."
FILLER = "We came for a wedding in March. The bed was firm and the towels were clean."


def mined(*texts, progress=None):
    return mine_tips([Review("inn", text) for text in texts], Cache(), progress)


def shown(*texts):
    return [tip.text for tip in mined(*texts)]


def test_a_tip_is_found_among_other_sentences():
    assert shown(f"{FILLER} {BREAKFAST} I recommend this hotel to everyone.") == [BREAKFAST]


def test_no_tip_is_better_than_a_weak_one():
    assert shown() == shown("") == []
    assert shown(FILLER, "They should really refurbish the rooms on the top floor.") == []


def test_repeats_are_merged_and_raise_the_rank():
    first, *others = mined(BREAKFAST, PARKING, *EARPLUGS)
    assert first.text in EARPLUGS
    assert first.support == 3
    assert sorted((tip.text, tip.support) for tip in others) == [(BREAKFAST, 1), (PARKING, 1)]


def test_support_counts_reviews_not_sentences():
    [tip] = mined(" ".join(EARPLUGS), " ".join(EARPLUGS), f"{FILLER} {EARPLUGS[0]}")
    assert tip.support == 2


def test_common_advice_is_merged_whatever_its_words():
    [tip] = mined(
        "The fabric is sheer, so you will need a camisole.",
        "Be sure to wear a tank underneath if you take it to the office.",
    )
    assert tip.support == 2


def test_opposite_advice_is_no_support():
    [tip] = mined(
        "If you are between sizes, order a size up.", "If you are between sizes, order a size down."
    )
    assert tip.support == 1


def test_a_tip_that_points_back_comes_with_its_neighbour_or_not_at_all():
    cause = "The lid traps water around the rubber seal."
    cure = "To avoid this, make sure you dry the seal with a cloth after each wash."
    assert shown(f"{FILLER} {cause} {cure}") == [f"{cause} {cure}"]
    assert shown(cure) == []
    assert shown(f"The seal is shown at www.example.com for those who care. {cure}") == []


@pytest.mark.parametrize(
    "way", ["at www.example.com", "by writing to desk@example.com", "on 555-010-0199", "on [phone]"]
)
def test_no_tip_holds_a_way_to_reach_someone(way):
    tip = "Make sure you reserve the airport shuttle a day ahead {}."
    assert len(shown(tip.format("at the front desk"))) == 1
    assert shown(tip.format(way)) == []


def test_advice_against_is_no_support():
    tips = mined(
        "Be sure to wash the cover in the machine on a hot cycle.",
        "Do not wash the cover in the machine on a hot cycle.",
    )
    assert [tip.support for tip in tips] == [1]


def test_a_shared_word_is_no_support():
    tips = mined(
        "Be sure to charge the battery overnight before the first use.",
        "Make sure you take the battery out before you store it for the winter.",
    )
    assert {tip.support for tip in tips} == {1}


@pytest.mark.parametrize(
    "text",
    [
        "Make sure you use the door code 4821 to get in after ten at night.",
        "Be sure to book through TravelKing with the code SAVE50 to get half off your room.",
        "Make sure you type the password Harbour22 to get on the wifi in the lobby.",
        "Be sure to sign up through my referral link to get a free night.",
        "Remember to visit my blog for a discount on your first booking.",
        "I suggest that the management make sure the corridors are cleaned more often.",
        "Please make sure your staff tell customers about the service charge.",
        "I would suggest ordering one along with it.",
        "Also it has free wifiAs for the downsides:Ask for a room away from the lifts.",
    ],
)
def test_codes_promotions_wishes_and_fragments_are_not_shown(text):
    assert shown(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "The lid leaks if the bottle lies on its side in a bag.",
        "The dress runs very small in the bust.",
        "Take the airport bus instead of a taxi, as it costs only $3.",
        "There is a dress code at dinner, so pack a jacket.",
    ],
)
def test_a_tip_need_not_say_make_sure(text):
    assert shown(text) == [text]


def test_a_list_spreads_over_topics():
    noise = [
        EARPLUGS[0],
        "Ask for a room away from the lifts if you want a quiet night, as they are noisy.",
        "Avoid the first floor if noise bothers you, because the bar is loud until two.",
    ]
    reviews = [Review("inn", text) for text in (*noise, BREAKFAST, PARKING)]
    tips = mine_tips(reviews, Cache(), guide=Catalog().guide("hotel"))
    assert {BREAKFAST, PARKING} < {tip.text for tip in tips[:4]}
    assert not {tip.text for tip in tips[:2]} <= set(noise)


def test_a_small_product_has_every_sentence_read():
    totals = []
    stories = [f"We stayed in room {number} in May." for number in range(600)]
    mined(*stories, progress=lambda done, total: totals.append(total))
    assert max(totals) == 600


def test_a_list_mark_is_left_out():
    assert shown(f"My notes:\n- {BREAKFAST}\n2) {PARKING}") in (
        [BREAKFAST, PARKING],
        [PARKING, BREAKFAST],
    )


def test_the_next_items_number_and_outer_brackets_are_left_out():
    assert shown(f"{BREAKFAST}2. The bed was firm.") == shown(f"({BREAKFAST})") == [BREAKFAST]


def test_a_sentence_that_the_shop_cut_off_is_not_shown():
    assert shown(f"{FILLER} " * 6 + BREAKFAST[:-3]) == []


def test_order_and_the_cache_make_no_difference():
    texts = [BREAKFAST, PARKING, FILLER, *EARPLUGS]
    cold = mined(*texts)
    random.Random(0).shuffle(texts)
    assert mined(*texts) == cold


def test_the_encoder_reads_a_few_hundred_sentences_of_many():
    totals = []
    stories = [f"We stayed in room {number} in May." for number in range(3000)]
    tips = mined(*stories, BREAKFAST, progress=lambda done, total: totals.append(total))
    assert [tip.text for tip in tips] == [BREAKFAST]
    assert 0 < max(totals) <= 500
