"""The whole training command on a handful of sentences. It needs the training environment."""

import filecmp
import gzip
import json
import sys

from drafting import write
from training.coverage import __main__ as command
from training.coverage import labels
from twocents.coverage.contextual import ContextualModel
from twocents.coverage.evidence import Sentence
from twocents.coverage.meaning import DECISION, Blend, Meaning
from twocents.coverage.reader import Reader
from twocents.guides.catalog import Catalog

# These stand in for real reviews.
REVIEWED = {
    "The battery was flat by noon.": "battery",
    "It cost more than my bicycle.": "price",
    "My sister chose it.": "-",
    "The zoom reaches the far bank.": "zoom",
}


def test_the_command_writes_models_that_run_and_repeats_them(tmp_path, monkeypatch):
    lines = "".join(f"{topic} | {labels.digest(text)}\n" for text, topic in REVIEWED.items())
    draft = {"category": "camera", "text": "It died at noon.", "topics": ["battery"], "unsure": []}
    nothing = {"category": "camera", "topic": "zoom", "text": "I never tried the zoom."}
    row = {"product": "p", "text": " ".join(REVIEWED)}
    files = {
        "written/camera.txt": (labels.HERE / "written" / "camera.txt").read_bytes(),
        "labelled/camera.txt": lines,
        "tuning/camera.txt": lines,
        "tuning/drafts.jsonl": json.dumps(draft),
        "tuning/nothing.jsonl": json.dumps(nothing),
        "reviews/camera.jsonl.gz": gzip.compress(json.dumps(row).encode()),
    }
    write(tmp_path, files)
    monkeypatch.setattr(labels, "HERE", tmp_path)
    for run in ("first", "second"):
        options = ["--epochs", "1", "--work", tmp_path / f"{run}-work", "--output", tmp_path / run]
        monkeypatch.setattr(sys, "argv", ["training", *map(str, [tmp_path, *options])])
        command.main()
    folder = tmp_path / "first"
    names = [file.name for file in folder.iterdir()]
    assert filecmp.cmpfiles(folder, tmp_path / "second", names, shallow=False)[1:] == ([], [])

    model = ContextualModel(folder)
    topics = model.topics([Meaning("battery", "camera"), Meaning("price", "camera")])
    assert model.scores(list(REVIEWED)[:2], topics).argmax(axis=1).tolist() == [0, 1]
    camera = Catalog().guide("camera").topics
    found = Reader(camera, "camera", folder).features([Sentence.of("The battery is weak.")])
    quick = Blend(*json.loads((folder / DECISION).read_text())[0])
    assert camera[found.blended(quick).argmax()].name == "battery"
