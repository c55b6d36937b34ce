"""`python -m training.tips DATA`: trains the tip model and writes it into the package."""

import random
from pathlib import Path

import numpy as np

from training import arguments
from training.tips import linear
from training.tips.calibration import calibrate
from training.tips.export import export, exported_logits
from training.tips.refit import refit
from training.tips.stages import SEED, Stages, stages_for
from twocents.mining.tips import prefilter
from twocents.mining.tips.tip import MODEL_FOLDER


def main() -> None:
    """Teacher, student, int8, calibration, prefilter, head."""
    parser = arguments.with_more(arguments.parser(__doc__))
    parser.add_argument("--output", type=Path, default=MODEL_FOLDER)
    args = parser.parse_args()
    stages = stages_for(args)
    folder = args.output
    export(stages.student(), folder)
    calibrate(stages.material, folder)
    np.save(folder / prefilter.FILE, _prefilter(stages, folder).astype(np.float16))
    refit(args.data, args.more, args.work, folder)


def _prefilter(stages: Stages, folder: Path) -> linear.Weights:
    """Learns from the teacher's answers, and from the shipped encoder's on further sentences."""
    taught, answers = stages.teacher_answers(random.Random(SEED))
    more = sorted(
        set(linear.sentences_to_score(stages.material, random.Random(SEED))) - set(taught)
    )
    logits = stages.remembered("student-logits", lambda: exported_logits(folder, more))
    return linear.fit_to_encoder(taught + more, np.concatenate([answers, logits]))


if __name__ == "__main__":
    main()
