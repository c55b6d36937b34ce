"""`python -m training.tips.compare DATA`: the paper's Table 7 on our split, with intervals."""

import random
from functools import partial

import nltk
import numpy as np
from numpy.typing import ArrayLike, NDArray

from training import arguments
from training.tips.baselines import BASELINES
from training.tips.stages import SEED, stages_for
from twocents.evaluation.tips_measures import recall_at_precisions
from twocents.mining.tips import heads
from twocents.mining.tips.classifier import classify
from twocents.mining.tips.filter import broken_rule

_ENCODERS = ("bert", "teacher", "plain", "student")
_MODELS = (*BASELINES, *_ENCODERS)
_RESAMPLES = 400

Scores = NDArray[np.floating]


def main() -> None:
    """Prints each model's recalls, and how far the shipped model's mean recall is above its."""
    parser = arguments.with_more(arguments.parser(__doc__))
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--models", nargs="+", choices=_MODELS, default=_MODELS)
    parser.add_argument("--others", type=int, help="score only this many non-tips, to save time")
    args = parser.parse_args()
    stages = stages_for(args)
    nltk.data.path.append(str(args.data / "nltk_data"))
    rows = getattr(stages.material, args.split)
    passed = [at for at, row in enumerate(rows) if not broken_rule(row.sentence)]
    if args.others:
        others = random.Random(SEED).sample([at for at in passed if not rows[at].tip], args.others)
        passed = sorted(others + [at for at in passed if rows[at].tip])
    sentences, tips = (
        [rows[at].sentence for at in passed],
        np.array([rows[at].tip for at in passed]),
    )
    print(f"{len(tips)} sentences that pass the rules, of which {tips.sum()} are tips")

    def scores_of(name: str) -> ArrayLike:
        if name in BASELINES:
            return np.asarray(BASELINES[name](stages.material.train, rows))[passed]
        logits: NDArray[np.float32] = getattr(stages, name)().logits(sentences)
        return logits[:, heads.TIP]

    shipped = np.array([verdict.tip for verdict in classify(sentences)])
    resampled = _resampled_recalls(shipped, tips)
    print(_line("shipped", shipped, tips), "95% intervals", *map(_interval, resampled.T))
    for name in args.models:
        scores = stages.remembered(f"{name}-{args.split}-{len(tips)}", partial(scores_of, name))
        if name == "verb-first":
            right = (tips & (scores > 0)).sum()
            print(f"{name:22}precision {right / scores.sum():.1%}, recall {right / tips.sum():.1%}")
        else:
            lead = (resampled - _resampled_recalls(scores, tips)).mean(axis=1)
            print(_line(name, scores, tips), "shipped leads by", _interval(lead), flush=True)


def _resampled_recalls(scores: Scores, tips: NDArray[np.bool_]) -> Scores:
    """Every model meets the same resamples of the sentences, so that differences are paired."""
    rng = np.random.default_rng(SEED)
    samples = rng.integers(len(tips), size=(_RESAMPLES, len(tips)))
    return np.array([recall_at_precisions(scores[s], tips[s], draws=10).mean(0) for s in samples])


def _line(name: str, scores: Scores, tips: NDArray[np.bool_]) -> str:
    recalls = 100 * recall_at_precisions(scores, tips).mean(axis=0)
    return f"{name:22}{' / '.join(f'{r:4.1f}' for r in recalls)}  mean {recalls.mean():4.1f} "


def _interval(samples: Scores) -> str:
    low, high = np.percentile(100 * samples, (2.5, 97.5))
    return f"[{low:.1f}, {high:.1f}]"


if __name__ == "__main__":
    main()
