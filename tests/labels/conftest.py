"""A small library with two tips in it. Its reviews are model-written."""

import json
from types import SimpleNamespace

import pytest

from drafting import reviews

CARD = "Make sure you buy a memory card, as there isn't one in the box."
RINSE = "Rinse the camera in fresh water after each swim to keep salt out of the seals."


@pytest.fixture
def camera(twocents, tmp_path):
    texts = [f"It came on a Monday. 1) {CARD} Mine was from the shop next door.", RINSE]
    (tmp_path / "reviews.jsonl").write_text(reviews("P1", texts))
    assert twocents("corpus", "add", "reviews.jsonl").returncode == 0

    def tips():
        done = twocents("tips", "--product", "P1", "--format", "json")
        assert done.returncode == 0, done.stderr
        return [tip["text"] for tip in json.loads(done.stdout)["tips"]]

    return SimpleNamespace(card=CARD, rinse=RINSE, tips=tips)
