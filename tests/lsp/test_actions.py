"""Code actions."""

import pytest
from lsprotocol import types

pytestmark = pytest.mark.asyncio(loop_scope="session")

BODY = "$0I bought this for a trip."


async def applied(draft, title):
    (action,) = [a for name, a in (await draft.actions()).items() if name.startswith(title)]
    (edit,) = action.edit.changes[draft.uri]
    return draft.after(edit)


async def test_a_prompt_covers_nothing_until_it_is_answered(editor):
    draft = await editor("---\nproduct: Larkfield P20\n---\n" + BODY)
    await draft.write(await applied(draft, "Write about picture quality"))
    assert "trip.\n\n<!-- picture quality: " in draft.text
    assert draft.assessment["covered"] == []
    await draft.write(draft.text + "The pictures are sharp.")
    assert [topic["topic"] for topic in draft.assessment["covered"]] == ["picture quality"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "ignore-topics: [picture quality]\n"),
        ("ignore-topics:\n", "ignore-topics: [picture quality]\n"),
        ("ignore_topics: []\n", "ignore_topics: [picture quality]\n"),
        ("ignore-topics: ['wifi'] # no\n", "ignore-topics: ['wifi', picture quality] # no\n"),
        ("ignore-topics: wifi\n", "ignore-topics: wifi, picture quality\n"),
        ("ignore-topics:\n  - wifi\n", "ignore-topics:\n  - wifi\n  - picture quality\n"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
async def test_ignoring_keeps_the_style_of_the_list(editor, before, after, newline):
    text = ("---\nproduct: larkfield-p20\n{}---\n" + BODY).format
    draft = await editor(text(before).replace("\n", newline))
    wanted = text(after).replace("\n", newline).replace("$0", "")
    assert await applied(draft, "Ignore picture quality") == wanted


async def test_a_topic_can_be_marked_as_covered(editor):
    draft = await editor("---\nproduct: Larkfield P20\n---\n" + BODY)
    await draft.write(await applied(draft, "I covered this: picture quality"))
    assert "\ncovered: [picture quality]\n---" in draft.text
    assert [topic["topic"] for topic in draft.assessment["covered"]] == ["picture quality"]


async def test_toml_front_matter_stays_toml(editor):
    draft = await editor('+++\nproduct = "larkfield-p20"\n[extra]\na = 1\n+++\n' + BODY)
    assert (await applied(draft, "Ignore picture quality")).startswith(
        '+++\nignore-topics = ["picture quality"]\n'
    )


async def test_a_required_topic_cannot_be_ignored(editor):
    draft = await editor("---\ncategory: camera\nmust-cover: [zo$0om]\n---\nI like it.")
    titles = await draft.actions()
    assert "Write about zoom" in titles
    assert "Ignore zoom" not in titles


async def test_a_mistyped_product_can_be_chosen(editor):
    draft = await editor("---\nproduct: Larkfeild$0 P20\n---\n")
    assert await applied(draft, "Choose Larkfield P20") == "---\nproduct: larkfield-p20\n---\n"


async def test_the_inferred_category_can_be_set(editor):
    draft = await editor("# Zq wireless earbuds\n" + BODY)
    text = await applied(draft, "Set the category")
    assert text == f"---\ncategory: {draft.assessment['category']}\n---\n{draft.text}"
    assert not (await draft.write(text)).assessment["inferred"]


async def test_where_the_category_is_not_sure_the_candidates_are_offered(editor):
    draft = await editor("---\nproduct: Zq 900\n---\n$0The battery lasts all day.")
    candidates = draft.assessment["category_candidates"]
    assert (draft.assessment["category_from"], len(candidates)) == (None, 3)
    titles = [title for title in await draft.actions() if "category" in title]
    assert titles == [*(f"Set the category to {c}" for c in candidates), "Search for the category"]
    assert (await draft.command("guides", "earbuds"))[0] == "headphones"
    await draft.write(await applied(draft, f"Set the category to {candidates[1]}"))
    assert draft.assessment["category"] == candidates[1]
    assert draft.assessment["category_from"] == "stated"


async def test_switching_to_phrases_and_back(editor):
    draft = await editor("---\nproduct: Larkfield P20\n---\nThe screen and the zoom are good.$0")
    nouns = draft.assessment["suggestions"]
    assert "Switch to phrases" in await draft.actions()
    await draft.command("switchPhrases")
    await draft.until(lambda assessment: assessment["phrases"] and not assessment["provisional"])
    assert all(" " in topic["topic"] for topic in draft.assessment["suggestions"][:3])
    assert draft.assessment["suggestions"]
    assert "Switch to nouns" in await draft.actions()
    await draft.command("switchPhrases")
    assert draft.assessment["suggestions"] == nouns


async def test_no_light_bulb_follows_the_cursor_and_nothing_runs_on_save(editor):
    draft = await editor("---\nproduct: Larkfield P20\n---\nI bought this for a long, long trip.$0")
    assert await draft.actions(trigger_kind=types.CodeActionTriggerKind.Automatic) == {}
    assert await draft.actions(only=["source.fixAll"]) == {}
    assert "Write about picture quality" in await draft.actions()


async def test_the_text_for_posting(editor):
    draft = await editor("---\ntitle: Small\n---\n<!-- zoom -->\nIt is *very*\ngood.")
    params = types.ExecuteCommandParams("twocents.text", [draft.uri])
    posted = await draft.client.workspace_execute_command_async(params)
    assert posted == {"title": "Small", "text": "It is very good."}
