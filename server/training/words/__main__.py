"""`python -m training.words DATA`: rebuilds `models/words`."""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from training.reviews import categories, sample
from training.words.bases import base_forms
from training.words.lexicon import entries
from training.words.teacher import tagged_reviews
from training.words.vectors import word_vectors
from twocents.paths import MODELS
from twocents.text import words

_PER_CATEGORY = 6_000
_LEAST = 3


def main() -> None:
    """Writes the base forms, then the lexicon that is keyed by them, then its vectors."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with reviews/ and nltk_data/")
    parser.add_argument("--work", type=Path, default=Path("build"), help="for the tagged reviews")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    folder = MODELS / "words"

    tagged = [s for _, review in tagged_reviews(args.data, args.work) for s in review]
    reviews = {name: sample(args.data, name, _PER_CATEGORY) for name in categories(args.data)}
    tags: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for sentence in tagged:
        for word, tag in sentence:
            tags[word.lower()][tag] += 1
    written = Counter(
        token for group in reviews.values() for r in group for token in words.tokens(r.text.lower())
    )
    counts = Counter(
        {w: n for w, n in written.items() if n >= _LEAST and w.isalpha() and w.isascii()}
    )
    lines = [f"{word} {base}\n" for word, base in base_forms(counts, tags).items()]
    (folder / "bases.txt").write_text("".join(lines), encoding="utf-8")
    words.forget()

    lexicon = dict(entries(tagged, reviews))
    lines = [" ".join(map(str, (word, *entry))) + "\n" for word, entry in lexicon.items()]
    (folder / "lexicon.txt").write_text("".join(lines), encoding="utf-8")
    np.save(folder / "vectors.npy", word_vectors(list(lexicon)))


if __name__ == "__main__":
    main()
