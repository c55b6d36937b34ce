"""`python -m training.words DATA`: rebuilds `models/words`."""

from collections import Counter, defaultdict

import numpy as np

from training import arguments
from training.reviews import categories, sample
from training.teacher import tagged_reviews
from training.words.bases import base_forms
from training.words.lexicon import entries
from training.words.vectors import word_vectors
from twocents.paths import MODELS
from twocents.text import words

_PER_CATEGORY = 6_000
_LEAST = 3


def main() -> None:
    """Writes the base forms, then the lexicon that is keyed by them, then its vectors."""
    args = arguments.parser(__doc__).parse_args()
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
