"""`python -m training.coverage DATA`: trains both models and writes them into the package."""

import json
import logging
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch

from training import arguments, reviews
from training.coverage import labels, student
from training.coverage.calibration import calibrate
from training.coverage.labels import Example
from training.coverage.lessons import lessons
from training.coverage.network import BASE, Network, fit
from training.fitting import export_encoder
from twocents.coverage.contextual import ContextualModel
from twocents.coverage.meaning import DECISION, FOLDER
from twocents.text.sentences import sentences

log = logging.getLogger("training.coverage")
SEED = 0
_MOST_TOKENS = 128
# The static model also learns from the encoder's answers on this many unlabelled reviews a kind.
_UNLABELLED = 300


def main() -> None:
    """Encoder, int8, static student, thresholds."""
    parser = arguments.with_more(arguments.parser(__doc__))
    parser.add_argument("--output", type=Path, default=FOLDER)
    parser.add_argument("--base", default=BASE, help="the pretrained encoder")
    parser.add_argument("--epochs", type=int, default=4)
    args = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    # Several threads would add up gradients in no fixed order.
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    rng = random.Random(SEED)

    by_digest = labels.sentences_by_digest(args.data, args.more)
    if not labels.real("tuning", by_digest):
        parser.error("these folders hold none of the reviews that the thresholds are set on")
    real = [example for group in labels.real("labelled", by_digest) for example in group]
    examples = [each for each in (*labels.written(), *real) if "x" not in each.labels]
    log.info("%d sentences, %d of them real", len(examples), len(real))

    network, kept = Network(args.base), args.work / "coverage.pt"
    if kept.exists():
        network.load_state_dict(torch.load(kept, weights_only=True))
    else:
        fit(network, [lesson for _ in range(args.epochs) for lesson in lessons(examples, rng)])
        args.work.mkdir(parents=True, exist_ok=True)
        torch.save(network.state_dict(), kept)
    export_encoder(network.encoder, network.tokenizer, _MOST_TOKENS, args.output)

    teacher, line = ContextualModel(args.output), network.line.tolist()
    examples += _unlabelled([args.data, *args.more], {each.guide for each in real})
    student.teach(student.taught(examples, teacher, line, rng), teacher, args.output)
    decision = calibrate(args.output, by_digest)
    (args.output / DECISION).write_text(json.dumps(decision) + "\n", encoding="ascii")
    log.info("%s", decision)


def _unlabelled(folders: Sequence[Path], guides: set[str]) -> Iterator[Example]:
    for folder in folders:
        for guide in sorted(guides.intersection(reviews.categories(folder))):
            for review in reviews.sample(folder, guide, _UNLABELLED):
                yield from (Example(guide, s, frozenset("x")) for s in sentences(review.text)[:8])


if __name__ == "__main__":
    main()
