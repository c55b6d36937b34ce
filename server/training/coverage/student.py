"""Teaches the static model what the encoder knows. `coverage.static` runs it."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from training.coverage.labels import Example
from training.coverage.lessons import Lesson, by_guide, meaning_of, topics_of
from training.fitting import warm_up_and_decay
from twocents.coverage import static
from twocents.coverage.contextual import ContextualModel
from twocents.coverage.meaning import Meaning
from twocents.text.lexicon import entry
from twocents.text.words import lemmas

_WIDTH = 96
_WORDS = 24_000
_SENTENCES = 128
_EPOCHS = 5
_RATE = 0.03
# How many of a guide's commonest nouns are taught as topics too, as mining will ask for them.
_NOUNS = 12


def taught(
    examples: Sequence[Example], teacher: ContextualModel, line: Sequence[float], rng: random.Random
) -> list[Lesson]:
    """Lessons with the teacher's answers. Where there are labels too, each counts for half."""
    made = []
    for guide, own in by_guide(examples).items():
        rng.shuffle(own)
        topics = topics_of(guide)
        nouns = Counter(w for e in own for w in lemmas(e.sentence) if entry(w).part == "noun")
        meanings = [meaning_of(topic, guide) for topic in topics]
        meanings += [Meaning(noun, meanings[0].kind) for noun, _ in nouns.most_common(_NOUNS)]
        sentences = [each.sentence for each in own]
        cosines = teacher.scores(sentences, teacher.topics(meanings))
        answers = 1 / (1 + np.exp(-10 * (line[0] * cosines + line[1])))
        labels = np.array([[each.answer(topic.name) for topic in topics] for each in own])
        guided = answers[:, : len(topics)]
        guided[labels >= 0] = (guided + labels)[labels >= 0] / 2
        made += [
            Lesson(sentences[at : at + _SENTENCES], meanings, answers[at : at + _SENTENCES])
            for at in range(0, len(own), _SENTENCES)
        ]
    return made


def teach(lessons: Sequence[Lesson], teacher: ContextualModel, folder: Path) -> None:
    """Fits the table of word vectors, and writes it."""
    words = _vocabulary(lessons)
    rows = {word: row for row, word in enumerate(words)}
    table = torch.nn.Parameter(_first_guess(words, teacher))
    bags = {m: static.topic_rows(m, rows) for lesson in lessons for m in lesson.meanings}
    batches = [(_padded(lesson.sentences, rows), lesson) for lesson in lessons]
    optimiser = torch.optim.Adam([table], _RATE, eps=1e-5, fused=True)
    schedule = warm_up_and_decay(optimiser, _EPOCHS * len(batches))
    rng = random.Random(0)
    for _ in range(_EPOCHS):
        for ids, lesson in rng.sample(batches, len(batches)):
            logits = _logits(table, ids, [bags[meaning] for meaning in lesson.meanings])
            wanted = torch.from_numpy(lesson.answers).float()
            loss = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="sum")
            torch.autograd.backward(loss / _SENTENCES)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
    steps = (table.detach() * static.STEPS).round().clamp(-127, 127)
    np.save(folder / static.VECTORS, steps.numpy().astype(np.int8))
    (folder / static.WORDS).write_text("\n".join(words), encoding="utf-8", newline="\n")


def _logits(
    table: torch.Tensor, ids: torch.Tensor, bags: Sequence[tuple[list[int], ...]]
) -> torch.Tensor:
    """`StaticModel.topics` and `StaticModel.scores`, with gradients."""
    parts = [part for bag in bags for part in bag]
    wording = torch.tensor([row for part in parts for row in part], dtype=torch.long)
    owners = torch.repeat_interleave(torch.tensor([len(part) for part in parts]))
    # One look-up, since each would give a gradient as large as the table.
    looked_up = functional.embedding(torch.cat([wording, ids.clamp(min=0).flatten()]), table)
    sums = torch.zeros(len(parts), _WIDTH).index_add(0, owners, looked_up[: len(wording), :-1])
    units = functional.normalize(sums).view(len(bags), -1, _WIDTH)
    topics = functional.normalize((torch.tensor(static.PARTS)[:, None] * units).sum(1))
    vectors, held = looked_up[len(wording) :].view(*ids.shape, -1), (ids >= 0)[..., None]
    words = vectors[..., :-1] @ topics.T
    means = ((words + vectors[..., -1:]) * held).sum(1) / held.sum(1)
    return words.masked_fill(~held, -1e4).logsumexp(1) + means + static.BIAS


def _vocabulary(lessons: Sequence[Lesson]) -> list[str]:
    counts = Counter(w for each in lessons for s in each.sentences for w in lemmas(s))
    meanings = {
        meaning.text() for lesson in lessons for meaning in lesson.meanings if meaning.question
    }
    in_topics = sorted({static.IN_TOPIC + word for text in meanings for word in lemmas(text)})
    return ["", *(word for word, _ in counts.most_common(_WORDS)), *in_topics]


def _first_guess(words: Sequence[str], teacher: ContextualModel) -> torch.Tensor:
    """The teacher's vector for each word alone, on its principal axes."""
    vectors = teacher.encode([word.removeprefix(static.IN_TOPIC) for word in words])
    centred = vectors - vectors.mean(axis=0)
    axes = np.linalg.eigh(centred.T @ centred)[1][:, -_WIDTH:]
    guess = np.pad(5 * static.unit(centred @ axes), ((0, 0), (0, 1)))
    guess[0] = 0
    return torch.from_numpy(guess).float()


def _padded(sentences: Sequence[str], rows: Mapping[str, int]) -> torch.Tensor:
    ids = [torch.tensor(static.word_rows(lemmas(each), rows)[:64]) for each in sentences]
    return pad_sequence(ids, batch_first=True, padding_value=-1)
