"""Times `twocents check` beside Vale with its built-in style, on new and on unchanged drafts.

    python tests/benchmarks/check_speed.py REVIEWS_FOLDER [--vale PATH]

The library holds 120 hotels. The drafts are other real reviews of them, which it does not hold.
A draft is new once the cache has forgotten it; the profiles stay. The format is the default.
Runs alternate, and each figure is the least of several, since other work only ever adds time.
"""

import argparse
import gzip
import json
import math
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

PRODUCTS = 120
PAST = 160
DRAFTS = 1_000
VALE_SETTINGS = "MinAlertLevel = suggestion\n\n[*.md]\nBasedOnStyles = Vale\n"


def prepare(reviews, folder, drafts):
    products = defaultdict(list)
    with gzip.open(reviews / "hotel.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            products[row["product"]].append(row)
    chosen = [rows for _, rows in sorted(products.items()) if len(rows) >= PAST + 10]
    chosen = chosen[: math.ceil(PRODUCTS * drafts / DRAFTS)]
    past = (json.dumps(row) + "\n" for rows in chosen for row in rows[:PAST])
    (folder / "past.jsonl").write_text("".join(past))
    (folder / ".vale.ini").write_text(VALE_SETTINGS)
    (folder / "drafts").mkdir()
    for number in range(drafts):
        row = chosen[number % len(chosen)][PAST + number // len(chosen)]
        text = f"---\nproduct: {row['product']}\n---\n{row['text'].strip()}\n"
        (folder / "drafts" / f"{number:04}.md").write_text(text, encoding="utf-8")


def timed(command, folder):
    """Wall and CPU seconds."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode > 1:
        sys.exit(f"{command[0]} failed: {done.stderr.decode()}")
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def report(name, our_runs, vale_runs, target):
    for index, clock in enumerate(("wall", "CPU")):
        ours, vale = (min(run[index] for run in runs) for runs in (our_runs, vale_runs))
        print(
            f"{name}, {clock}: twocents {ours:.3f} s, Vale {vale:.3f} s, {vale / ours:.2f}× as fast"
            + (f" (target {target}×)" if target else ""),
            flush=True,
        )


def forget_drafts(folder):
    for file in (folder / "home" / "cache").glob("derived-*.sqlite"):
        with closing(sqlite3.connect(file)) as cache, cache:
            assert cache.execute("DELETE FROM entries WHERE kind != 'profile'").rowcount


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reviews", type=Path)
    parser.add_argument("--vale", default=shutil.which("vale"))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--drafts", type=int, default=DRAFTS)
    options = parser.parse_args()
    if not options.vale:
        sys.exit("Install Vale, or give --vale PATH.")
    twocents = str(Path(sys.executable).with_name("twocents"))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["TWOCENTS_HOME"] = str(folder / "home")
        # An installed package has its bytecode, even where the environment forbids writing any.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
        prepare(options.reviews, folder, options.drafts)
        timed([twocents, "corpus", "add", "past.jsonl"], folder)
        wall, cpu = timed([twocents, "check", "drafts"], folder)
        many = f"{options.drafts:,} drafts"
        print(f"{many}, nothing mined yet: {wall:.2f} s, {cpu:.2f} s of CPU")
        for name, path, repeats, targets in (
            ("one draft", "drafts/0000.md", 5, {"new": 0.5, "unchanged": None}),
            (many, "drafts", 1, {"new": 0.33, "unchanged": 3}),
        ):
            ours, runs = [twocents, "check", path], defaultdict(list)
            for _ in range(repeats * options.runs):
                forget_drafts(folder)
                runs["new"].append(timed(ours, folder))
                runs["unchanged"].append(timed(ours, folder))
                runs["vale"].append(timed([options.vale, path], folder))
            for state, target in targets.items():
                report(f"{name}, {state}", runs[state], runs["vale"], target)
        forget_drafts(folder)
        spans = timed([twocents, "check", "drafts", "--format", "json"], folder)
        report(f"{many}, new, with every span", [spans], runs["vale"], None)


if __name__ == "__main__":
    main()
