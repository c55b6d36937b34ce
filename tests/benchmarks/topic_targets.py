"""Measures the default strategy's suggestions beside the topics paper's method, `ra-ans-n`.

python tests/benchmarks/topic_targets.py DATA [--split tune|test]

Tune only on `tune`: half of the products of three categories. `test` has the other half, three
more categories, and Hu and Liu's five products, whose lists are never printed.

docs/topics-evaluation.md has the figures. A run takes 3 CPU-minutes on an AMD EPYC. Each category
has about 600 targets from up to 20 products, and each figure is a mean over the four levels.
Mining was tuned on cameras, hotels and cars, and on the aspect terms of SemEval 2014 and MEMD-ABSA.
The other three categories were never scored while tuning, but some of their topics were read and
mended. A guide's shares can count the targets.

A target is an English review of at least 25 words. The paper's strategies draw on up to 2,000
reviews without it. The default is mined without its targets, which are held out at most a tenth
of the reviews at a time. Colours of a product that share most of their reviews are one product.

The lists of aspects are model-labelled, from the 300 to 560 most frequent nouns of real reviews and
a few plain adjectives. They were fixed without sight of the guides or of any default suggestion,
and are never changed to suit a result.

Each of Hu and Liu's products is added with its name, which may lead to a guide, and no category.
A topic counts if its name holds every word of a feature that no other topic has claimed. Labels for
the whole product, such as "camera", are left out. No label or list of theirs was read, but their
scores informed how gadgets find a guide.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import fmean

from twocents.evaluation.topics import ablation
from twocents.evaluation.topics_judge import plain
from twocents.evaluation.topics_sets import digest, product_sets
from twocents.guides.catalog import Catalog
from twocents.settings.model import ASPECTS
from twocents.sources.reading import read_reviews

PAPER = "ra-ans-n"
TUNED = ("camera", "hotel", "car")
HELD_OUT = ("clothing", "musical-instrument", "restaurant")
PRODUCTS = 20
TARGETS = 600
FEWEST_REVIEWS = 50

# Hu and Liu also label opinions of the product as a whole, which is no topic.
WHOLE_PRODUCT = (
    "camera phone player dvd product unit item canon nikon nokia apex creative zen nomad"
)
FEWEST_SENTENCES = 3


def split_of(product):
    """The side that a product is on. Its colours have been merged with it by now."""
    return ("tune", "test")[digest(product) // 2**32 % 2]


def review_sets(data, category, split):
    """The products of one side."""
    reviews = read_reviews(str(data / "reviews" / f"{category}.jsonl.gz"))
    sets = product_sets(reviews, FEWEST_REVIEWS)
    return [s for s in sets if category in HELD_OUT or split_of(s.product) == split][:PRODUCTS]


def suggestions(data, categories, split):
    """Prints the first two targets, as means over the four levels of ablation."""
    print(f"{'':30}new aspects of ten   of those, later covered")
    print(f"{'category':20}{'reviews':10}{'paper':7}{'ours':14}{'paper':7}{'ours':7}ratio")
    for category in categories:
        sets = review_sets(data, category, split)
        rows = ablation(sets, (PAPER, ASPECTS), Catalog(()), targets=TARGETS)
        (new, hits), (our_new, our_hits) = (
            [
                fmean(getattr(row.aspects, measure) for row in rows if row.strategy == name)
                for measure in ("new", "hits")
            ]
            for name in (PAPER, ASPECTS)
        )
        print(
            f"{category:20}{rows[0].targets:<10}{new:<7.1f}{our_new:<14.1f}"
            f"{hits:<7.2f}{our_hits:<7.2f}{our_hits / hits:.2f}x",
            flush=True,
        )
    print(f"{'target':37}{'8':28}2x")


def read_hu_liu(path):
    """A product's reviews, and the number of sentences that are labelled with each feature."""
    reviews = []
    features = Counter()
    for line in path.read_text(encoding="latin-1").splitlines():
        if line.startswith("[t]"):
            reviews.append([])
        elif "##" in line and reviews:
            labels, sentence = line.split("##", 1)
            reviews[-1].append(re.sub(r" (?=[.,!?;:]|n't|'\w)", "", sentence.strip()))
            features.update({plain(name) for name in re.findall(r"([^,\[\]]+)\[[+-]\d?\]", labels)})
    whole = {*plain(WHOLE_PRODUCT), *plain(path.stem.replace("_", " "))}
    return list(map(" ".join, reviews)), {f: n for f, n in features.items() if set(f) - whole}


def features_named(topics, features):
    """How many topics can each be paired with a feature of their own, all of it in their name."""
    paired = {}

    def pair(topic, tried):
        for feature in features:
            if feature not in tried and set(feature) <= set(plain(topic)):
                tried.add(feature)
                if feature not in paired or pair(paired[feature], tried):
                    paired[feature] = topic
                    return True
        return False

    return sum(pair(topic, set()) for topic in topics)


def hu_liu(data, home):
    """Prints the third target, through the command line, as a user with no category would."""

    def twocents(*args):
        command = [sys.executable, "-m", "twocents", *map(str, args)]
        env = os.environ | {"TWOCENTS_HOME": str(home)}
        return subprocess.run(command, env=env, cwd=home, check=True, capture_output=True).stdout

    print(f"\n{'Hu and Liu features in ten topics':45}{FEWEST_SENTENCES}+ sentences   any")
    print(f"{'':45}paper  ours    paper  ours")
    counts = []
    for path in sorted((data / "aspects" / "hu-liu").glob("*_*.txt")):
        name = path.stem.replace("_", " ")
        reviews, features = read_hu_liu(path)
        file = home / f"{path.stem}.jsonl"
        file.write_text("".join(json.dumps({"product": name, "text": t}) + "\n" for t in reviews))
        twocents("corpus", "add", file)
        lists = []
        for strategy in (PAPER, ASPECTS):
            found = twocents(
                "topics", "--product", name, "--strategy", strategy, "--format", "json"
            )
            lists.append([topic["topic"] for topic in json.loads(found)["topics"]])
        frequent = [feature for feature, n in features.items() if n >= FEWEST_SENTENCES]
        counts.append([features_named(t, gold) for gold in (frequent, features) for t in lists])
        print("{:45}{:<7}{:<8}{:<7}{}".format(name, *counts[-1]))
    means = map(fmean, zip(*counts, strict=True))
    print("{:45}{:<7.1f}{:<8.1f}{:<7.1f}{:.1f}".format("mean", *means))
    print(f"{'target':52}7.5")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=("tune", "test"), default="tune")
    parser.add_argument("--only", nargs="+", choices=(*TUNED, *HELD_OUT, "hu-liu"))
    args = parser.parse_args()
    parts = TUNED if args.split == "tune" else (*TUNED, *HELD_OUT, "hu-liu")
    parts = [part for part in parts if part in (args.only or parts)]
    if categories := [part for part in parts if part != "hu-liu"]:
        suggestions(args.data, categories, args.split)
    if "hu-liu" in parts:
        with tempfile.TemporaryDirectory() as home:
            hu_liu(args.data, Path(home))
    print(f"\n{sum(os.times()[:4]):.0f} CPU-seconds")


if __name__ == "__main__":
    main()
