"""A session with a client that is no editor."""

import asyncio
import runpy

import psutil
import pytest

from twocents import check
from twocents.session import scheduler
from twocents.session.document import Document


async def test_a_draft_is_followed_until_it_is_closed(session):
    session.open(document := Document("a", None, 1, "---\nproduct: lark-p20\n---\n"))
    async with asyncio.timeout(120):
        while session.panels["a"]["provisional"]:
            await asyncio.sleep(0.02)
    document.text += "The zoom is smooth."
    session.changed(document)
    shown = session.panels["a"]
    assert (shown["reviews"], [each["topic"] for each in shown["covered"]]) == (2, ["zoom"])
    session.close("a")
    assert session.panels["a"] is None


async def test_a_forms_text_is_a_review_with_no_front_matter(session):
    session.configure({"category": "camera"})
    text = "---\ntwocents: false\n---\n    The zoom is smooth."
    session.open(Document("a", None, 1, text, plain=True))
    assert [each["topic"] for each in session.panels["a"]["covered"]] == ["zoom"]


async def test_a_new_draft_has_no_warning_until_it_is_begun_but_fails_a_check(session, tmp_path):
    def failing():
        findings = session.panels["a"]["findings"]
        return {each["rule"] for each in findings if each["severity"] in ("error", "warning")}

    text = (await session.new_draft("Larkfield P20"))["text"]
    session.open(document := Document("a", None, 1, text))
    assert failing() == set()
    assert session.panels["a"]["suggestions"][0]["required"]
    assert not check(text, path=tmp_path).passed
    document.text += "Hello."
    session.changed(document)
    assert failing() == {"low-coverage", "missing-topic"}


@pytest.mark.parametrize("product", ["Larkfield P20", "Zq air fryer"])
async def test_a_new_draft_is_what_the_command_writes(session, twocents, tmp_path, product):
    draft = await session.new_draft(product)
    assert twocents("new", product).stdout.strip() == draft["name"]
    assert (tmp_path / draft["name"]).read_text("utf-8") == draft["text"]
    assert "  warranty: " in draft["text"]


async def test_a_draft_is_started_even_if_the_corpus_is_gone(session, tmp_path):
    (tmp_path / "past.jsonl").unlink()
    assert (await session.new_draft("Zq"))["text"] == "---\nproduct: Zq\n---\n\n"
    assert "has no review file" in session.warnings[0]


def test_the_typescript_types_are_those_of_the_server(examples):
    script = runpy.run_path(str(examples.parent / "clients" / "shapes.py"))
    assert script["TARGET"].read_text("utf-8") == script["typescript"](), "run clients/shapes.py"


async def test_tips_are_mined_once_the_worker_for_topics_has_gone(session, monkeypatch):
    monkeypatch.setattr(scheduler, "_PATIENCE", 120)
    session.open(Document("a.review.md", None, 1, "---\nproduct: lark-p20\n---\n"))
    others, most = set(psutil.Process().children()), 0
    async with asyncio.timeout(120):
        while (panel := session.panels["a.review.md"])["provisional"] or panel["tips"] is None:
            most = max(most, len(set(psutil.Process().children()) - others))
            await asyncio.sleep(0.005)
    assert most == 1
