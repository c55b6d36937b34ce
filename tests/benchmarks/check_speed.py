"""Times `twocents check` beside Vale with its built-in style, on new drafts and a warm library.

    python tests/benchmarks/check_speed.py REVIEWS_FOLDER [--vale PATH]

The library holds 120 hotels. The drafts are other real reviews of them, which it does not hold.
Runs alternate, and each figure is the least of several, since other work only ever adds time.
"""

import argparse
import gzip
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

PRODUCTS = 120
PAST = 160
DRAFTS = 1_000
VALE_SETTINGS = "MinAlertLevel = suggestion\n\n[*.md]\nBasedOnStyles = Vale\n"


def prepare(reviews, folder):
    products = defaultdict(list)
    with gzip.open(reviews / "hotel.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            products[row["product"]].append(row)
    chosen = [rows for _, rows in sorted(products.items()) if len(rows) >= PAST + 10][:PRODUCTS]
    past = (json.dumps(row) + "\n" for rows in chosen for row in rows[:PAST])
    (folder / "past.jsonl").write_text("".join(past))
    (folder / ".vale.ini").write_text(VALE_SETTINGS)
    (folder / "drafts").mkdir()
    for number in range(DRAFTS):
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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reviews", type=Path)
    parser.add_argument("--vale", default=shutil.which("vale"))
    parser.add_argument("--runs", type=int, default=3)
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
        prepare(options.reviews, folder)
        timed([twocents, "corpus", "add", "past.jsonl"], folder)
        wall, cpu = timed([twocents, "check", "drafts"], folder)
        print(f"1,000 drafts, nothing mined yet: {wall:.2f} s, {cpu:.2f} s of CPU")
        rows = (("one draft", "drafts/0000.md", 5, 1), ("1,000 drafts", "drafts", 1, 1.5))
        for name, path, repeats, target in rows:
            commands = ([twocents, "check", path], [options.vale, path])
            runs = [[timed(c, folder) for c in commands] for _ in range(repeats * options.runs)]
            for index, clock in enumerate(("wall", "CPU")):
                ours, vale = (min(run[tool][index] for run in runs) for tool in (0, 1))
                print(
                    f"{name}, {clock}: twocents {ours:.3f} s, Vale {vale:.3f} s, "
                    f"{vale / ours:.2f}× as fast (target {target}×)"
                )


if __name__ == "__main__":
    main()
