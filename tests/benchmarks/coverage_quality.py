"""Scores coverage on kinds that no real training label is from.

python tests/benchmarks/coverage_quality.py DATA --more FOLDER [--split tuning] [--only cpus]

The test kinds were labelled before any model ran on them. Precision and recall are over each text
and each topic of its guide, without borderline pairs. docs/coverage.md has the figures.
"""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles

import twocents
from twocents.coverage.evidence import Sentence
from twocents.coverage.mentions import Finder
from twocents.coverage.reader import Reader
from twocents.drafts.draft import parse_draft
from twocents.guides.topic import Topic
from twocents.session.live import LiveCoverage
from twocents.settings.model import Settings
from twocents.text.sentences import sentences

sys.path.append(str(Path(__file__).parents[2] / "server"))
from training.coverage import labels
from training.coverage.lessons import by_guide, topics_of


def names(text):
    return [topic.name for topic in topics_of(text.guide)]


def by_default(text):
    return {topic.name for topic in twocents.check(text.text, category=text.guide).covered}


def by_must_cover(text):
    """The guide's topics as bare words, with no category given."""
    return {topic.name for topic in twocents.check(text.text, must_cover=names(text)).covered}


def without_encoder(text, *, patterns_only=False):
    reader = Reader(topics_of(text.guide), text.guide)
    evidence, scores = reader.quick([Sentence.of(each) for each in sentences(text.text)])
    hit = {hit.topic for each in evidence for hit in each.hits}
    found = hit if patterns_only else (scores > 0).any(axis=0).nonzero()[0]
    return {names(text)[index] for index in found}


WAYS = {
    "patterns alone": lambda text: without_encoder(text, patterns_only=True),
    "static model and patterns": without_encoder,
    "default": by_default,
    "must-cover, no category": by_must_cover,
}


def figures(pairs):
    """Precision, recall and F1 over pairs of what was found and what is so."""
    right, found, true = (
        sum(map(len, column)) for column in zip(*((f & t, f, t) for f, t in pairs), strict=True)
    )
    f1 = 2 * right / (found + true)
    return f"{right / max(1, found):.3f} / {right / true:.3f}  F1 {f1:.3f}  of {true}"


def judged(texts, way):
    known = (set(names(text)) - text.unsure for text in texts)
    return [(way(text) & each, text.topics & each) for text, each in zip(texts, known, strict=True)]


def accuracy(sets, reviews, split):
    for title, texts in sets.items():
        print(f"{title}: {len(texts)} texts of {len({text.guide for text in texts})} kinds")
        for name, way in WAYS.items():
            print(f"  {name:28}", figures(judged(texts, way)))
        for guide, own in by_guide(texts).items():
            print(f"    {guide:26}", figures(judged(own, by_default)))
    empty = [
        labels.Labelled(g, s, frozenset([topic])) for g, topic, s in labels.empty_mentions(split)
    ]
    for name, way in WAYS.items():
        ticked = sum(bool(way(text) & text.topics) for text in empty)
        print(f"say nothing, {name}: {ticked} of {len(empty)} ticked")


def by_example(sets, reviews, split):
    """Each topic as a user might define it: a made-up name, and four sentences of real reviews."""
    real = by_guide(example for review in reviews for example in review)
    pairs = []
    for text in sets["natural drafts"]:
        own = real.get(text.guide, [])
        found = {
            name: tuple(e.sentence for e in own if e.labels == {name})[:4] for name in names(text)
        }
        given = {name: examples for name, examples in found.items() if len(examples) > 2}
        topics = [Topic("zorbling", examples=each, own=each) for each in given.values()]
        draft = parse_draft(text.text, None, Settings())
        mentions = Finder(topics, "general").mentions(draft.prose, draft.sentences)
        known = given.keys() - text.unsure
        pairs.append(({list(given)[each.topic] for each in mentions} & known, text.topics & known))
    print("natural drafts, by examples alone:", figures(pairs))


def decisions(sets, reviews, split):
    print(
        "".join(
            str(int(n in found))
            for texts in sets.values()
            for t in texts
            for found in [by_default(t)]
            for n in names(t)
        )
    )


def cpus(sets, reviews, split):
    """The decisions under each instruction set, against those of this CPU's own."""

    def under(isa):
        forced = {"CT2_FORCE_CPU_ISA": isa, "ONEDNN_MAX_CPU_ISA": isa.replace("GENERIC", "SSE41")}
        command = [sys.executable, *sys.argv, "--only", "decisions"]
        return subprocess.check_output(command, env=os.environ | (forced if isa else {}))

    own = under("")
    for isa in ("AVX2", "GENERIC"):
        differ = sum(a != b for a, b in zip(own, under(isa), strict=True))
        print(f"{isa}: {differ} of {len(own) - 1} decisions differ")


async def typed(texts):
    """Each draft a character at a time, with no pause."""
    counts, ends = Counter(), []
    for text in texts:
        live, finder, before = LiveCoverage(), Finder(topics_of(text.guide), text.guide), set()
        finder.settle(["The price was fair."])
        for length in range(1, len(text.text) + 1):
            started = time.perf_counter()
            found = live.mentions(parse_draft(text.text[:length], None, Settings()), finder)
            ticked = {mention.topic for mention in found if mention.said != "nothing"}
            if ended := text.text[length - 1] in ".!?\n":
                ends.append(1000 * (time.perf_counter() - started))
            counts.update(shown=len(ticked - before), withdrawn=len(before - ticked))
            counts["early"] += 0 if ended else len(ticked - before)
            before = ticked
        live.stop()
    print("ticks while typing:", dict(counts))
    print(f"a sentence's end settled in {median(ends):.1f} ms, p95 {quantiles(ends, n=20)[-1]:.1f}")


def typing(sets, reviews, split):
    asyncio.run(typed(sets["natural drafts"]))


PARTS = {part.__name__: part for part in (accuracy, by_example, typing, cpus, decisions)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--more", type=Path, nargs="*", default=[])
    parser.add_argument("--split", choices=("test", "tuning"), default="test")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS)[:-1])
    args = parser.parse_args()
    reviews = labels.real(args.split, labels.sentences_by_digest(args.data, args.more))
    sets = {
        "real reviews": [text for text in map(labels.whole, reviews) if text.text],
        "natural drafts": labels.drafts(args.split),
    }
    with tempfile.TemporaryDirectory() as home:
        os.environ["TWOCENTS_HOME"] = home
        for name in args.only:
            PARTS[name](sets, reviews, args.split)


if __name__ == "__main__":
    main()
