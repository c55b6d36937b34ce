"""Completion in the prose and in the front matter."""

import pytest

pytestmark = pytest.mark.asyncio(loop_scope="session")

CAMERA = "---\nproduct: Larkfield P20\n---\n"


async def test_asking_gives_the_open_topics_best_first_with_shares_and_fragments(editor):
    draft = await editor(CAMERA + "The zoom is smooth. $0")
    items = sorted(await draft.completions(), key=lambda item: item.sort_text)
    suggestions = draft.assessment["suggestions"]
    assert [item.label for item in items[:10]] == [topic["topic"] for topic in suggestions]
    assert "zoom" not in [item.label for item in items]
    assert items[0].detail == f"{suggestions[0]['share']:.0%} of reviews"
    assert suggestions[0]["fragments"][0] in items[0].documentation.value
    assert not any(item.preselect or item.commit_characters for item in items)


@pytest.mark.parametrize(
    ("typed", "accepted"),
    [
        ("Fine. The bat$0", "Fine. The battery"),
        ("Fine. Bat$0", "Fine. Battery"),
        ("Batt$0", "Battery"),
        ("Fine.$0", "Fine. Battery"),
        ("I also like the $0", "I also like the battery"),
        ("I also like the bat$0", "I also like the battery"),
        ("It has a good batt$0", "It has a good battery"),
    ],
)
async def test_accepting_inserts_the_topics_name(editor, typed, accepted):
    draft = await editor(CAMERA + typed)
    (item,) = [item for item in await draft.completions() if item.label == "battery"]
    assert draft.after(item.text_edit) == CAMERA + accepted


@pytest.mark.parametrize("typed", ["the pic", "I like the pic", "I like the picture"])
async def test_in_mid_sentence_a_topic_is_offered_only_when_asked_for(editor, typed):
    draft = await editor(f"{CAMERA}I own it, and {typed}$0")
    assert [item.label for item in await draft.completions()] == ["picture quality"]
    assert await draft.completions(typed[-1]) == []


@pytest.mark.parametrize(
    "text",
    [
        "I took it to see a bat$0",
        "Fine. The$0",
        "Fine. The bat$0h is small.",
        "## Battery$0",
        "Con$0",
        "<!-- Hm. The bat$0 -->",
    ],
)
async def test_nothing_is_offered_in_mid_sentence_or_where_enter_comes_next(editor, text):
    assert await (await editor(CAMERA + text)).completions() == []


@pytest.mark.parametrize("typed", [".", " ", ",", ":", "\n"])
async def test_punctuation_opens_no_list_in_prose(editor, typed):
    draft = await editor(f"{CAMERA}That was all.{typed}$0")
    assert await draft.completions(typed) == []


@pytest.mark.parametrize(
    ("typed", "label", "accepted"),
    [
        ("pro$0", "product", "product: "),
        ("product:$0", "Hotel Marlinspur", "product: hotel-marlinspur"),
        ('product: "lark$0"', "Larkfield P20 Compact Camera", "product: larkfield-p20"),
        ("category: head$0", "headphones", "category: headphones"),
        ("category: camera\nmust-cover: [price, zo$0]", "zoom", "must-cover: [price, zoom]"),
        ("category: camera\ncovered: [zo$0]", "zoom", "covered: [zoom]"),
        ("category: camera\nignore-topics:\n  - zo$0", "zoom", "ignore-topics:\n  - zoom"),
    ],
)
async def test_front_matter(editor, typed, label, accepted):
    draft = await editor(f"---\n{typed}\n---\n")
    (item,) = [item for item in await draft.completions() if item.label == label]
    assert draft.after(item.text_edit).endswith(f"{accepted}\n---\n")


@pytest.mark.parametrize(
    "line",
    ["category: car$0", "product: Larkfield Q7$0", "must-cover: [price]$0", "title: A $0"],
)
async def test_a_finished_line_of_front_matter_is_left_alone(editor, line):
    assert await (await editor(f"---\n{line}\n---\n")).completions() == []
