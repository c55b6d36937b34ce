"""`python -m training.tips DATA --more MORE`: trains the model of tips and claims."""

import hashlib
from pathlib import Path

import numpy as np

from training import arguments
from training.tips import linear
from training.tips.calibration import calibrate
from training.tips.export import export, exported_logits
from training.tips.stages import Stages, stages_for
from twocents.mining.tips import prefilter
from twocents.mining.tips.tip import MODEL_FOLDER

# Every so many of the sentences that were marked for claims stand for ordinary text.
_ORDINARY = 3


def main() -> None:
    """Teacher, student, int8, calibration, prefilter."""
    parser = arguments.with_more(arguments.parser(__doc__))
    parser.add_argument("--output", type=Path, default=MODEL_FOLDER)
    args = parser.parse_args()
    stages = stages_for(args)
    folder = args.output
    export(stages.student(), folder)
    calibrate(stages.material, folder)
    np.save(folder / prefilter.FILE, _prefilter(stages, folder).astype(np.float16))
    weights = sorted([folder / "model.bin", folder / "tokenizer.json", *folder.glob("*.npy")])
    version = hashlib.sha256(b"".join(path.read_bytes() for path in weights))
    (folder / "VERSION").write_text(version.hexdigest()[:12] + "\n", encoding="ascii")


def _prefilter(stages: Stages, folder: Path) -> linear.Weights:
    """Learns from the shipped encoder's answers."""
    material = stages.material
    texts = [each.sentence for each in material.graded.train + material.claiming.train[::_ORDINARY]]
    logits = stages.remembered("student-logits", lambda: exported_logits(folder, texts))
    return linear.fit_to_encoder(texts, logits)


if __name__ == "__main__":
    main()
