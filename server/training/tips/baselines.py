"""The paper's simpler classifiers. Each is trained on our split and scores some sentences."""

import random
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import fasttext  # type: ignore[import-not-found]
import nltk
import numpy as np
import torch
from numpy.typing import ArrayLike
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from transformers import AutoModel, AutoTokenizer

from training.tips.stages import MINILM, SEED
from twocents.labels.table import Labelled
from twocents.mining.tips import heads
from twocents.mining.tips.filter import broken_rule

Rows = Sequence[Labelled]


def verb_first(train: Rows, test: Rows) -> ArrayLike:
    """1 where the first word is tagged VB or VBP. Two words after it are all the tagger reads."""
    starts = [row.sentence.split()[:3] for row in test]
    return [tagged[0][1] in ("VB", "VBP") for tagged in nltk.pos_tag_sents(starts)]


def naive_bayes(train: Rows, test: Rows, features: bool = False) -> ArrayLike:
    """Over unigrams to trigrams, and with `features` also those of Table 5 that the data has."""
    ngrams = CountVectorizer(ngram_range=(1, 3), token_pattern=r"\w+").build_analyzer()

    def terms(rows: Rows) -> list[list[str]]:
        lengths = Counter(row.review for row in rows)
        seen: Counter[str] = Counter()
        found = []
        for row in rows:
            seen[row.review] += 1
            extra = [
                f"words:{min((len(row.sentence.split()) - 2) // 4, 7)}",
                f"sentences:{np.digitize(lengths[row.review], (3, 4, 5, 7, 10, 16))}",
                f"first:{seen[row.review] == 1} last:{seen[row.review] == lengths[row.review]}",
            ]
            found.append(ngrams(row.sentence) + extra * features)
        return found

    drawn, known = _balanced(train, random.Random(SEED)), terms(train)
    vectoriser = CountVectorizer(analyzer=list)
    model = MultinomialNB().fit(
        vectoriser.fit_transform([known[at] for at in drawn]), [train[at].tip for at in drawn]
    )
    logs = model.predict_joint_log_proba(vectoriser.transform(terms(test)))
    return np.asarray(logs[:, 1] - logs[:, 0])


def fast_text(train: Rows, test: Rows) -> ArrayLike:
    """The fastText library, with word bigrams and character n-grams."""

    def line(row: Labelled) -> str:
        return " ".join(re.findall(r"\w+|\S", row.sentence.lower()))

    rows = [train[at] for at in _balanced(train, random.Random(SEED))]
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "train.txt")
        path.write_text("".join(f"__label__{row.tip} {line(row)}\n" for row in rows), "utf-8")
        sizes = {"wordNgrams": 2, "minn": 3, "maxn": 5, "dim": 50, "bucket": 200_000}
        model = fasttext.train_supervised(str(path), epoch=10, lr=0.3, thread=1, verbose=0, **sizes)
    # The library's own `predict` garbles its probabilities under numpy 2.
    guesses = (model.f.predict(line(row) + "\n", 2, 0.0, "strict") for row in test)
    return [sum(chance for chance, label in found if label.endswith("True")) for found in guesses]


def lstm(train: Rows, test: Rows, attention: bool = False) -> ArrayLike:
    """An LSTM over frozen word embeddings: MiniLM's, where the paper has GloVe's."""
    torch.manual_seed(SEED)
    rng = random.Random(SEED)
    tokenizer = AutoTokenizer.from_pretrained(MINILM.base)
    table = AutoModel.from_pretrained(MINILM.base).embeddings.word_embeddings.weight.detach()
    table = table / table.std() / 2
    recurrent = torch.nn.LSTM(table.shape[1], 64, batch_first=True)
    attend = torch.nn.Sequential(torch.nn.Linear(64, 64), torch.nn.Tanh(), torch.nn.Linear(64, 1))
    output = torch.nn.Linear(64, 1)

    def logits(rows: Rows, dropout: float) -> torch.Tensor:
        texts = [row.sentence for row in rows]
        sized = {"padding": True, "truncation": True, "max_length": heads.MAX_TOKENS}
        batch = tokenizer(texts, return_tensors="pt", **sized)
        mask = batch["attention_mask"]
        states, _ = recurrent(torch.dropout(table[batch["input_ids"]], dropout, True))
        if attention:
            weights = attend(states).masked_fill(mask[..., None] == 0, -torch.inf).softmax(1)
            return output((weights * states).sum(1))[:, 0]
        return output(states[range(len(rows)), mask.sum(1) - 1])[:, 0]

    layers = torch.nn.ModuleList([recurrent, attend, output])
    optimiser = torch.optim.Adam(layers.parameters(), 2e-3)
    for _ in range(4):
        drawn = [train[at] for at in _balanced(train, rng)]
        for first in range(0, len(drawn), 32):
            rows = drawn[first : first + 32]
            wanted = torch.tensor([float(row.tip) for row in rows])
            torch.nn.BCEWithLogitsLoss()(logits(rows, 0.2), wanted).backward()
            optimiser.step()
            optimiser.zero_grad()
    with torch.inference_mode():
        return np.concatenate([logits(test[at : at + 64], 0) for at in range(0, len(test), 64)])


def _balanced(rows: Rows, rng: random.Random) -> list[int]:
    tips = [at for at, row in enumerate(rows) if row.tip]
    others = [at for at, row in enumerate(rows) if not row.tip and not broken_rule(row.sentence)]
    return rng.sample(tips + rng.sample(others, len(tips)), 2 * len(tips))


BASELINES: dict[str, Callable[[Rows, Rows], ArrayLike]] = {
    "verb-first": verb_first,
    "naive-bayes": naive_bayes,
    "naive-bayes-features": partial(naive_bayes, features=True),
    "lstm": lstm,
    "lstm-attention": partial(lstm, attention=True),
    "fasttext": fast_text,
}
