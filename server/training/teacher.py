"""Reviews tagged by NLTK's perceptron tagger, which is too slow to run on import."""

import json
from collections.abc import Iterator
from pathlib import Path

import nltk

from training.reviews import categories, sample
from twocents.text.sentences import sentences

Sentence = list[tuple[str, str]]

_PER_CATEGORY = 2_400
_WORDS_PER_CATEGORY = 260_000


def tagged_reviews(data: Path, work: Path) -> Iterator[tuple[str, list[Sentence]]]:
    """Each review's category and tagged sentences. They are kept in `work` for the next run."""
    work.mkdir(parents=True, exist_ok=True)
    path = work / "tagged.jsonl"
    if not path.with_suffix(".done").exists():
        _tag(data, path)
        path.with_suffix(".done").touch()
    with path.open(encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            yield row["category"], row["sentences"]


def _tag(data: Path, path: Path) -> None:
    nltk.data.path.insert(0, str(data / "nltk_data"))
    tagger = nltk.tag.PerceptronTagger()
    split = nltk.tokenize.NLTKWordTokenizer().tokenize
    with path.open("w", encoding="utf-8") as out:
        for category in categories(data):
            words = 0
            for review in sample(data, category, _PER_CATEGORY):
                tagged = [tagger.tag(split(s.replace("’", "'"))) for s in sentences(review.text)]
                out.write(json.dumps({"category": category, "sentences": tagged}) + "\n")
                words += sum(map(len, tagged))
                if words > _WORDS_PER_CATEGORY:
                    break
