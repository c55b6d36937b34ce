"""`python -m training.tagger DATA`: trains `models/tagger`, and prints how it agrees with NLTK."""

import json
import random
from collections import Counter, defaultdict
from typing import Any

from nltk.tag.perceptron import PerceptronTagger

from training import arguments
from training.teacher import Sentence, tagged_reviews
from twocents.text.nouns import NOUN, WEIGHTS, load_tagger

# Few classes leave few words ambiguous, and only those cost the tagger any time.
_CLASSES = {
    NOUN: "NN NNS NNP NNPS",
    "ADJ": "JJ JJR JJS",
    "VERB": "VB VBD VBG VBN VBP VBZ",
    "ADV": "RB RBR RBS RP WRB",
    "DET": "DT PDT PRP$ POS WDT WP$",
    "PRON": "PRP WP EX",
    "PREP": "IN",
    "TO": "TO MD",
    "CONJ": "CC",
    "NUM": "CD",
}
_CLASS_OF = {tag: name for name, tags in _CLASSES.items() for tag in tags.split()}
_HELD_OUT = 20
_SENTENCES = 120_000
_PASSES = 4
# A word is looked up, not predicted, if it is this frequent and nearly always of one class.
_FREQUENT = 8
_UNAMBIGUOUS = 0.93
_FEATURES = 13_000


class _Student(PerceptronTagger):  # type: ignore[misc]
    def _make_tagdict(self, sentences: list[Sentence]) -> None:
        super()._make_tagdict(sentences)
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for sentence in sentences:
            for word, part in sentence:
                counts[word][part] += 1
        for word, parts in counts.items():
            part, count = parts.most_common(1)[0]
            if count >= max(_FREQUENT, _UNAMBIGUOUS * parts.total()):
                self.tagdict[word] = part


def train(sentences: list[Sentence]) -> dict[str, Any]:
    """The words of each class, and the strongest features' weights as small integers."""
    student = _Student(load=False)
    student.train(sentences, nr_iter=_PASSES)
    weights = student.model.weights
    strongest = sorted(weights, key=lambda f: (-sum(map(abs, weights[f].values())), f))[:_FEATURES]
    return {
        "words": {
            part: " ".join(sorted(word for word, p in student.tagdict.items() if p == part))
            for part in sorted(student.classes)
        },
        "weights": {
            feature: {p: round(4 * w) for p, w in sorted(weights[feature].items()) if abs(w) > 0.4}
            for feature in sorted(strongest)
        },
    }


def agreement(model: dict[str, Any], sentences: list[Sentence]) -> str:
    """How often a model gives the teacher's class, and how well it finds the teacher's nouns."""
    tagger = load_tagger(model)
    pairs = Counter(
        (theirs, ours)
        for sentence in sentences
        for (_, theirs), (_, ours) in zip(
            sentence, tagger.tag([word for word, _ in sentence]), strict=True
        )
    )
    same = sum(count for (theirs, ours), count in pairs.items() if theirs == ours)
    precision = pairs[NOUN, NOUN] / sum(n for (_, ours), n in pairs.items() if ours == NOUN)
    recall = pairs[NOUN, NOUN] / sum(n for (theirs, _), n in pairs.items() if theirs == NOUN)
    return (
        f"{pairs.total():,} held-out tokens: agreement {same / pairs.total():.1%}, "
        f"noun precision {precision:.1%}, noun recall {recall:.1%}"
    )


def main() -> None:
    """Trains, writes the weights and reports."""
    args = arguments.parser(__doc__).parse_args()
    learned: list[Sentence] = []
    held_out: list[Sentence] = []
    for index, (_, review) in enumerate(tagged_reviews(args.data, args.work)):
        # Lower case, because capitals mislead in reviews: the teacher takes "Great" for a name.
        (learned if index % _HELD_OUT else held_out).extend(
            [(word.lower(), _CLASS_OF.get(tag, "OTHER")) for word, tag in sentence]
            for sentence in review
            if sentence
        )
    # NLTK shuffles with the shared generator.
    random.seed(0)
    model = train(random.sample(learned, min(_SENTENCES, len(learned))))
    WEIGHTS.write_text(json.dumps(model, separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"{WEIGHTS.stat().st_size:,} bytes; {agreement(model, held_out)}")


if __name__ == "__main__":
    main()
