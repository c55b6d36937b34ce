import pytest

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_tip_is_marked_good_hidden_and_brought_back(editor):
    def shown(assessment):
        return [tip["text"] for tip in assessment["tips"] or ()]

    draft = await editor("---\nproduct: larkfield-p20\n---\n")
    first, second, *_ = before = shown(draft.assessment)
    await draft.command("goodTip", second)
    await draft.until(lambda a: shown(a)[:2] == [second, first])
    assert "marked good" in draft.assessment["tips"][0]["labels"]
    await draft.command("notATip", first)
    await draft.until(lambda a: shown(a) and first not in shown(a))
    await draft.command("undoTipLabel")
    await draft.command("undoTipLabel")
    await draft.until(lambda a: shown(a) == before)
