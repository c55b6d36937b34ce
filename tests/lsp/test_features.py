"""Diagnostics, hover, highlights, the lens and the panel's notification."""

import json
from pathlib import Path

import pytest
from lsprotocol import types
from pygls.uris import to_fs_path

pytestmark = pytest.mark.asyncio(loop_scope="session")

CAMERA = "---\nproduct: Larkfield P20\n---\n"


def open_topics(draft):
    return [topic["topic"] for topic in draft.assessment["suggestions"]]


def missing(draft):
    return [d for d in draft.diagnostics if d.code == "missing-topic"]


async def test_a_topic_falls_away_and_the_next_takes_its_place(editor):
    draft = await editor(CAMERA + "I bought this for a trip.")
    assert any("picture quality" in d.message for d in missing(draft))
    await draft.write(draft.text + " The pictures are sharp.")
    assert not any("picture quality" in d.message for d in missing(draft))
    assert (len(missing(draft)), len(open_topics(draft))) == (3, 10)
    assert [topic["topic"] for topic in draft.assessment["covered"]] == ["picture quality"]


async def test_a_required_topic_is_an_error_on_its_word_with_a_link_to_the_rule(editor):
    draft = await editor("---\ncategory: camera\nmust-cover: [zoom]\n---\nI like it.")
    (error,) = [d for d in draft.diagnostics if d.severity == types.DiagnosticSeverity.Error]
    assert draft.at(error.range) == "zoom"
    assert "missing-topic" in Path(to_fs_path(error.code_description.href)).read_text("utf-8")
    first = draft.assessment["suggestions"][0]
    assert (first["topic"], first["required"]) == ("zoom", True)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("# Notes\n\nThe $0battery is flat.", {"name": "notes.md"}),
        ("---\nproduct: x\ntwocents: false\n---\nThe $0battery is flat.", {}),
        (CAMERA + "The $0battery is flat.", {"uri": "git:/a.review.md?ref=HEAD"}),
    ],
)
async def test_other_documents_get_nothing(editor, text, place):
    draft = await editor(text, **place)
    answers = [await draft.hover(), await draft.completions(), await draft.lenses()]
    assert answers == [None, None, None]
    assert await draft.actions() == {}
    assert draft.uri not in draft.client.diagnostics
    assert draft.uri not in draft.client.assessments


async def test_findings_go_when_a_review_closes_or_opts_out(editor):
    closed, opted_out = await editor(CAMERA), await editor(CAMERA)
    assert closed.diagnostics and opted_out.diagnostics
    closed.client.text_document_did_close(types.DidCloseTextDocumentParams(closed.id))
    await opted_out.write("---\ntwocents: false\n---\n")
    assert closed.diagnostics == opted_out.diagnostics == []
    assert closed.assessment is opted_out.assessment is None


async def test_an_untitled_buffer_uses_the_folders_settings(editor):
    draft = await editor(CAMERA, uri="untitled:Untitled-1")
    assert draft.assessment["product"] == "larkfield-p20"


async def test_any_file_can_be_treated_as_a_review(editor):
    draft = await editor("The battery lasted two days.", name="notes.md")
    await draft.command("treatAsReview", True)
    assert missing(draft)
    await draft.command("treatAsReview", False)
    assert draft.diagnostics == []


async def test_hover_on_a_topics_word_has_its_range_tips_and_fragments(editor):
    draft = await editor(CAMERA + "Sadly the bat$0tery is weak.")
    hover = await draft.hover()
    assert draft.at(hover.range) == "battery"
    tips, _, fragments = hover.contents.value.partition("What other reviewers say")
    assert "Tips from reviews of this product" in tips
    assert "spare battery" in tips
    assert any(text in fragments for text in draft.assessment["covered"][0]["fragments"])


async def test_a_claim_is_in_the_panel_until_its_topic_is_covered_and_then_in_the_hover(editor):
    draft = await editor("---\nproduct: Hotel Marlinspur\n---\n")
    await draft.until(lambda panel: panel["claims"])
    asked = draft.assessment["claims"]
    assert 0 < len(asked) <= 3
    topic = next(
        t for t in draft.assessment["suggestions"] if t["claims"][:1] in [[a] for a in asked]
    )
    name, claim = topic["topic"], topic["claims"][0]
    said = f"The {name[0]}$0{name[1:]} was the best part of our whole stay."
    draft = await editor(f"---\nproduct: Hotel Marlinspur\n---\n{said}")
    await draft.until(lambda panel: panel["claims"])
    assert claim not in draft.assessment["claims"]
    assert claim["text"] in (await draft.hover()).contents.value


async def test_hover_on_the_product_shows_its_best_tips(editor):
    draft = await editor("---\nproduct: Lark$0field P20\n---\n")
    hover = await draft.hover()
    assert draft.at(hover.range) == "Larkfield P20"
    assert draft.assessment["tips"][0]["text"][:30] in hover.contents.value


async def test_hover_on_a_finding_shows_the_topic_that_is_missing(editor):
    draft = await editor(CAMERA + "I bought this for a trip.")
    hover = await draft.hover(missing(draft)[0].range.start)
    assert hover.contents.value.startswith(f"**{open_topics(draft)[0]}**")
    assert hover.contents.value.split("\n")[0].endswith("not covered yet")


async def test_a_product_with_no_reviews_borrows_its_categorys_tips_then_the_guide(editor):
    draft = await editor("---\nproduct: Zq 9\ncategory: camera\n---\nThe bat$0tery is weak.")
    shown = (await draft.hover()).contents.value
    assert 0 < shown.index("Tips from other camera reviews") < shown.index("From the camera guide")
    assert draft.assessment["tipsFrom"] == "category"


async def test_hover_on_a_word_that_nothing_knows_is_not_empty(editor):
    draft = await editor("---\nmust-cover: [gusset]\n---\nThe gus$0set tore at once.")
    assert "?" in (await draft.hover()).contents.value


async def test_the_words_that_cover_one_topic_are_highlighted_together(editor):
    draft = await editor(CAMERA + "The pri$0ce is fair. The zoom is slow. It was not expensive.")
    params = types.DocumentHighlightParams(draft.id, draft.cursor)
    found = await draft.client.text_document_document_highlight_async(params)
    assert [draft.at(highlight.range) for highlight in found] == ["price", "expensive"]


async def test_the_lens_shows_the_score(editor):
    draft = await editor(CAMERA + "The battery lasted two days.")
    (lens,) = await draft.lenses()
    assert draft.assessment["coverage"] > 0
    assert lens.command.title.startswith(f"Coverage {draft.assessment['coverage']}%")


async def test_mining_shows_progress(editor):
    draft = await editor(CAMERA)
    reports = [steps for steps in draft.client.progress_reports.values() if steps]
    assert "end" in [steps[-1].kind for steps in reports if "tips" in steps[0].title]


@pytest.mark.parametrize("name", ["camera.review.md", "hotel.review.md"])
async def test_the_editor_and_check_agree(editor, twocents, examples, name):
    draft = await editor((examples / "drafts" / name).read_text("utf-8"), name=name)
    done = twocents("check", "--format=json", examples / "drafts" / name)
    (checked,) = json.loads(done.stdout)["files"]
    assert draft.assessment["coverage"] == checked["coverage"]
    assert sorted(
        (d.code, d.message, d.range.start.line + 1, d.range.start.character + 1)
        for d in draft.diagnostics
    ) == sorted((d["rule"], d["message"], d["line"], d["column"]) for d in checked["diagnostics"])
