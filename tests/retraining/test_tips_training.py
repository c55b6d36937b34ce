"""The whole training command on a handful of sentences. It needs the training environment."""

import gzip
import json
import sys

from drafting import write
from training.tips import __main__ as command
from training.tips import curriculum, labels, stages, transfer
from training.tips.export import exported_logits
from training.tips.unlabelled import digest
from twocents.mining.claims.disputes import DISPUTES
from twocents.mining.claims.model import claim_chances
from twocents.mining.tips import heads
from twocents.mining.tips.tip import MODEL_FOLDER

TIP = "Make sure you oil the hinge before you first fold it."
OTHER = "The battery was flat again by noon on the second day."


def split(name):
    tips = [f"Make sure you tighten bolt {n} before the {name} ride.\t1" for n in range(8)]
    others = [f"We bought it on day {n} of the {name} sale.\t0" for n in range(60)]
    return gzip.compress("\n".join(["sentence\ttip", *tips, *others]).encode())


def some(name, step):
    return "\n".join((labels.HERE / name).read_text(encoding="utf-8").splitlines()[::step])


def test_the_command_writes_a_model_that_runs(tmp_path, monkeypatch):
    review = json.dumps({"product": "pram", "text": f"{TIP} {OTHER}"})
    files = {
        **{f"tips/products-{name}.tsv.gz": split(name) for name in ("train", "dev", "test")},
        "reviews/baby.jsonl.gz": gzip.compress(review.encode()),
        "tips.tsv": f"digest\tgrades\ttype\ttiming\n{digest(TIP)}\ttg\tmaintenance\tafter\n",
        "claims.tsv": f"digest\tclaims\n{digest(OTHER)}\tbattery-|\n",
        "tips-written.tsv": some("tips-written.tsv", 10),
        "claims-written.tsv": some("claims-written.tsv", 60),
    }
    write(tmp_path, files)
    monkeypatch.setattr(labels, "HERE", tmp_path)
    monkeypatch.setattr(stages, "ROBERTA", stages.MINILM)
    monkeypatch.setattr(curriculum, "EPOCHS", 1)
    monkeypatch.setattr(transfer, "_FROM_CATEGORY", {"baby": 2})
    folder = tmp_path / "model"
    options = [tmp_path, "--work", tmp_path / "work", "--output", folder]
    monkeypatch.setattr(sys, "argv", ["training", *map(str, options)])
    command.main()

    shipped = {file.name for file in MODEL_FOLDER.iterdir()} - {"README.md", "LICENSE", "NOTICE"}
    assert {file.name for file in folder.iterdir()} == shipped
    logits = exported_logits(folder, [TIP, OTHER])
    assert logits[0, heads.ADVICE] > logits[1, heads.ADVICE]
    likeliest = claim_chances([OTHER], None, folder)[0].sum(axis=0).argmax()
    assert DISPUTES[likeliest].code in ("battery", "charge")
