"""From a raw file of reviews to a checked draft for each product, beside NLTK's tagger.

python tests/benchmarks/profile_speed.py DATA [--skip N]

It takes 20,000 hotel reviews from products with 50 or more, and times `corpus add` and `check` from
an empty library. NLTK splits and tags every tenth review on one core; its time is multiplied by ten
and divided by the number of cores.
"""

import argparse
import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

REVIEWS = 20_000
PRODUCTS = 120
TAGGED_ONE_IN = 10


def chosen(data, skip):
    """About REVIEWS rows, of PRODUCTS hotels, in file order after the first `skip` hotels."""
    products = defaultdict(list)
    with gzip.open(data / "reviews" / "hotel.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            products[row["product"]].append(row)
    groups = [rows for rows in products.values() if len(rows) >= 50][skip : skip + PRODUCTS]
    cap = next((c for c in range(2000) if sum(min(c, len(g)) for g in groups) >= REVIEWS), None)
    return [rows[:cap] for rows in groups]


def ours(groups, folder):
    """Seconds for `corpus add` and for `check`, from an empty library and cache."""
    with (folder / "reviews.jsonl").open("w", encoding="utf-8") as out:
        out.writelines(json.dumps(row) + "\n" for rows in groups for row in rows)
    for index, rows in enumerate(groups):
        draft = f"---\nproduct: {rows[0]['product']}\n---\nOur room was snug and the staff kind.\n"
        (folder / f"{index}.review.md").write_text(draft, encoding="utf-8")
    seconds = []
    for args in (["corpus", "add", "reviews.jsonl"], ["check", ".", "--format", "json"]):
        start = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-m", "twocents", *args],
            cwd=folder,
            env=os.environ | {"TWOCENTS_HOME": str(folder / ".home")},
            capture_output=True,
            check=False,
        )
        seconds.append(time.perf_counter() - start)
        assert done.returncode < 2, done.stderr
    files = json.loads(done.stdout)["files"]
    assert len({file["product"] for file in files}) == len(groups)
    return seconds


def tagging(texts, data):
    """Seconds for NLTK to split and tag the texts, credited with every core."""
    os.environ["NLTK_DATA"] = str(data / "nltk_data")
    import nltk

    tagger = nltk.tag.PerceptronTagger()
    nltk.sent_tokenize("Loaded. Now timed.")
    start = time.process_time()
    for text in texts[::TAGGED_ONE_IN]:
        for sentence in nltk.sent_tokenize(text):
            tagger.tag(nltk.word_tokenize(sentence, preserve_line=True))
    return (time.process_time() - start) * TAGGED_ONE_IN / os.cpu_count()


def assessing(groups, others, folder):
    """Median milliseconds for `assess` on a 300-word draft that it has not seen."""
    os.environ["TWOCENTS_HOME"] = str(folder / ".home")
    from twocents.drafts.draft import parse_draft
    from twocents.settings.model import Settings
    from twocents.workspace import Workspace

    settings = Settings(product=groups[0][0]["product"])
    workspace = Workspace(settings)
    times = []
    for words in [w for w in map(str.split, others) if len(w) >= 300][:300]:
        draft = parse_draft(" ".join(words[:300]), None, settings)
        start = time.perf_counter()
        workspace.assess(draft, settings)
        times.append(time.perf_counter() - start)
    workspace.close()
    return 1000 * median(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--skip", type=int, default=300, help="hotels to pass over")
    args = parser.parse_args()
    groups = chosen(args.data, args.skip)
    texts = [row["text"] for rows in groups for row in rows]
    with tempfile.TemporaryDirectory() as folder:
        added, checked = ours(groups, Path(folder))
        assessed = assessing(groups, texts[len(groups[0]) :], Path(folder))
    peer = tagging(texts, args.data.resolve())
    print(f"{len(texts)} reviews of {len(groups)} hotels")
    print(f"twocents: {added + checked:.1f} s (add {added:.1f}, check {checked:.1f})")
    print(f"NLTK on every core: {peer:.1f} s; ratio {peer / (added + checked):.1f}x")
    print(f"assess(), a fresh 300-word draft: median {assessed:.2f} ms")


if __name__ == "__main__":
    main()
