import asyncio

import pytest

from drafting import reviews
from twocents.errors import TwocentsError
from twocents.library.store import Library
from twocents.library.tip_labels import tip_labels
from twocents.session.document import Document

RINSE = "Rinse the camera in fresh water after each swim to keep salt out of the seals."


async def test_a_panels_label_quotes_only_a_tip_and_goes_with_its_review(
    session, twocents, tmp_path
):
    (tmp_path / "twocents.toml").unlink()
    (tmp_path / "mine.jsonl").write_text(reviews("P1", [f"It is blue. {RINSE}"]))
    twocents("corpus", "add", "mine.jsonl")
    session.open(document := Document("a", None, 1, "---\nproduct: P1\n---\nMy own words."))
    async with asyncio.timeout(120):
        while not session.panels["a"]["tips"]:
            await asyncio.sleep(0.02)
    with pytest.raises(TwocentsError, match="no longer shown"):
        await session.labelling.give(document, "My own words.", good=True)
    await session.labelling.give(document, RINSE, good=False)
    assert not session.panels["a"]["tips"]
    assert [(x.sentence, x.tip, x.product) for x in tip_labels(Library())] == [(RINSE, False, "P1")]
    assert twocents("corpus", "remove", "--source", "mine.jsonl", "--yes").returncode == 0
    assert tip_labels(Library()) == []
