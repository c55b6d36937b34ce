"""`python -m training.tips DATA`: trains the tip model and writes it into the package."""

import argparse
import hashlib
import random
from pathlib import Path

import numpy as np

from training.tips import linear
from training.tips.calibration import calibrate
from training.tips.export import export
from training.tips.stages import SEED, from_arguments
from twocents.tips import prefilter
from twocents.tips.encoder import Encoder
from twocents.tips.tip import MODEL_FOLDER

_WEIGHTS = ("model.bin", "tokenizer.json", "head.npy", prefilter.FILE)


def main() -> None:
    """Teacher, student, int8, calibration, prefilter."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=MODEL_FOLDER)
    stages, arguments = from_arguments(parser)
    folder = arguments.output
    export(stages.student(), folder)
    calibrate(stages.material, folder)
    sentences = linear.sentences_to_score(stages.material, random.Random(SEED))
    logits = stages.remembered("student-logits", lambda: Encoder(folder).logits(sentences))
    np.save(folder / prefilter.FILE, linear.fit_to_encoder(sentences, logits).astype(np.float16))
    digest = hashlib.sha256(b"".join((folder / name).read_bytes() for name in _WEIGHTS))
    (folder / "VERSION").write_text(digest.hexdigest()[:12] + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
