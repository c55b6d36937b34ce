"""The product search on real names: how often it is right, and its time among 100,000 products.

    python tests/benchmarks/products.py REVIEWS_FOLDER [CATEGORY...] [--show]

A title's short name is its words up to the first model number, such as "Canon PowerShot A1400".
It is found if it gives that product, or is ambiguous. The next model is the short name with that
number raised by one: unless some title has it, it must give no product and be no typo. Last, a
sixth of the names are asked of a library of the others.

For the times, the real names are repeated with other numbers. They are CPU milliseconds.

On the 12,450 names that `library/short_names.py` was developed on, with the mean time:

    a whole name             0.09  all found
    a short name             0.23  905 of 955 found; most others read as a case or a "Pro"
    the next model           0.19  none of 882 matched, or taken for a typo
    a name that is not held        58 of 2,075 matched: mostly the same product or an edition, but
                                   also "Hilton Garden Inn Times Square" for "Hilton Times Square"
    a post's title, in full  1.06
    an unfinished name       3.5
"""

import gzip
import json
import random
import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from itertools import count, islice
from pathlib import Path

from twocents.drafts.draft import parse_draft
from twocents.library.matching import find_products, match_product
from twocents.library.store import Library
from twocents.library.writer import Added, Writer
from twocents.review import Review
from twocents.settings.model import Settings
from twocents.sources.cleaning import clean_name

PRODUCTS = 100_000
ASKED = 300
SHORT = re.compile(r"(?:[A-Za-z&'-]+ ){1,3}[A-Z][A-Za-z-]{0,5}\d+[A-Za-z\d]*(?= )")


def names_in(folder, categories):
    """Each name and its category."""
    names = {}
    for path in sorted(folder.glob("*.jsonl.gz")):
        category = path.name.partition(".")[0]
        if not categories or category in categories:
            with gzip.open(path, "rt", encoding="utf-8") as file:
                names |= {json.loads(line).get("product_name"): category for line in file}
    cleaned = {clean_name(name): category for name, category in names.items() if name}
    return {name: cleaned[name] for name in sorted(cleaned) if name}


def library_of(names, path):
    reviews = (Review(f"P{n}", f"Review {n}.", "", *named) for n, named in enumerate(names))
    with Writer(path) as writer:
        writer.add("names", reviews, Added())
    return Library(path)


def renumbered(name, step):
    changed = re.sub(r"\d+", lambda number: str(int(number[0]) + step), name, count=1)
    return changed if changed != name or not step else f"{name} {1000 + step}"


def short_names(names):
    return {name: short[0] for name in names if (short := SHORT.match(name))}


def accuracy(names, library, show):
    right, spelled = Counter(), re.sub(r"[^\w\n]", "", "\n".join(names).lower())

    def note(kind, is_right, asked, title):
        right[kind, is_right] += 1
        if show and not is_right:
            print(f"  {kind}: {asked} | {title}")

    def finds(asked, title):
        match = match_product(asked, library)
        return match.problem == "ambiguous" or title in [p.name for p in match.products]

    for name in names:
        note("whole name found", finds(name, name), name, name)
    for name, short in short_names(names).items():
        note("short name found", finds(short, name), short, name)
        following = renumbered(short, 1)
        if re.sub(r"\W", "", following.split()[-1].lower()) not in spelled:
            unknown = match_product(following, library).problem == "unknown"
            note("next model unknown", unknown, following, name)
    for kind in dict.fromkeys(kind for kind, _ in right):
        print(f"{kind}: {right[kind, True]:,} of {right[kind, True] + right[kind, False]:,}")


def strangers(names, path, show):
    """What a sixth of the names give in a library of the others. An edition may rightly match."""
    asked = set(random.Random(1).sample(list(names), len(names) // 6))
    library = library_of([named for named in names.items() if named[0] not in asked], path)
    matches = {name: match_product(name, library) for name in sorted(asked)}
    for name, match in matches.items() if show else ():
        if match.products:
            print(f"  not held: {name} | {match.products[0].name}")
    print("names not held:", dict(Counter(m.problem or "matched" for m in matches.values())))


def times(names, library):
    pick = random.Random(0).sample
    shorts = pick(sorted(short_names(names).values()), ASKED)

    def post(title):
        hints = parse_draft(
            f"---\ntitle: {json.dumps(title)}\n---\n", None, Settings()
        ).product_hints
        return lambda: any(match_product(hint, library).products for hint in hints)

    def matching(name):
        return lambda: match_product(name, library)

    kinds = {
        "an id": [matching(f"P{n}") for n in range(ASKED)],
        "a whole name": [matching(name) for name in pick(list(names), ASKED)],
        "a short name": [matching(short) for short in shorts],
        "a typo": [matching(short[:2] + short[3:]) for short in shorts],
        "a model that is not held": [matching(renumbered(short, 700)) for short in shorts],
        "one common word": [matching(name.split()[0]) for name in pick(list(names), ASKED)],
        "a post's title": [post(f"{short} review: a year of daily use") for short in shorts],
        "completion": [lambda s=s: find_products(s[:-2], library, 20) for s in shorts],
    }
    for kind, calls in kinds.items():
        spent = []
        for call in calls:
            start = time.process_time()
            call()
            spent.append(1000 * (time.process_time() - start))
        median, slow = statistics.median(spent), statistics.quantiles(spent, n=20)[-1]
        print(f"{kind}: mean {statistics.fmean(spent):.2f}, median {median:.2f}, 95% {slow:.2f}")


def main():
    folder, *categories = (argument for argument in sys.argv[1:] if argument != "--show")
    names = names_in(Path(folder), categories)
    with tempfile.TemporaryDirectory() as scratch:
        accuracy(names, library_of(names.items(), Path(scratch, "real")), "--show" in sys.argv)
        strangers(names, Path(scratch, "others"), "--show" in sys.argv)
        if not categories:
            many = ((renumbered(name, step), names[name]) for step in count() for name in names)
            times(names, library_of(islice(many, PRODUCTS), Path(scratch, "many")))


if __name__ == "__main__":
    main()
