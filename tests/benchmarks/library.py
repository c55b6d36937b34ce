"""How the library scales: 100,000 and a million reviews, through the real command.

    python tests/benchmarks/library.py HOTEL_REVIEWS.jsonl.gz SCRATCH_FOLDER

Real reviews are repeated with a serial number, to make as many as are needed. One product has a
tenth of them, and the others 200 each. Times are CPU seconds. It needs a Unix and 4 GB of disk.

The reviews have about 200 words. Each time is for a whole command, with Python's start-up, on one
shared core of an AMD EPYC with Python 3.11 and SQLite 3.40. Adding 100 more and a cached `check`
are medians of five, and the others single runs. docs/library.md has the main rows; the rest are:

    reviews in the library                         2,000  100,000  1,000,000
    add 100 more                                   0.24   0.27     0.29
    `check` of the large product, once cached      0.16   0.19     0.19
    its `topics`, once cached                      0.17   0.20     0.20
    `corpus list`                                  0.10   0.12     0.13

It also prints the server's launch and keystroke times, which need an idle machine.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from twocents.sources.reading import read_reviews

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from lsp.wire import Wire

SIZES = (2_000, 100_000, 1_000_000)
REPEATS = 5
DRAFT = "---\nproduct: {}\n---\nThe room was quiet and the staff were kind.\n"


def repeated(cleaned):
    """Streams from the file, as a child process's peak memory starts from its parent's."""
    while True:
        cleaned.seek(0)
        yield from map(json.loads, cleaned)


def write(path, source, numbers):
    with path.open("w", encoding="utf-8") as file:
        for number, (title, text) in zip(numbers, repeated(source), strict=False):
            place = "large" if number % 10 == 0 else number % 10**7 // 222
            row = {"product": f"h-{place}", "product_name": f"Pier House {place}"}
            row |= {"category": "hotel", "title": title, "text": f"{text} {number}"}
            file.write(json.dumps(row) + "\n")


def run(home, *args):
    """The CPU seconds and the peak megabytes of one command."""
    command = [sys.executable, "-m", "twocents", *map(str, args)]
    environment = os.environ | {"TWOCENTS_HOME": str(home)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, env=environment, cwd=home, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 1), command
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit


def measure(source, home, size):
    file, draft = home / "reviews.jsonl", home / "a.review.md"
    write(file, source, range(size))
    seconds, megabytes = run(home, "corpus", "add", file)
    found = {"import": seconds, "import MB": megabytes}
    found["library MB"] = (home / "library.sqlite").stat().st_size / 2**20
    file, times = home / "more.jsonl", []
    for repeat in range(1, REPEATS + 1):
        write(file, source, islice(range(repeat * 10**7, 10**9), 100))
        times.append(run(home, "corpus", "add", file)[0])
    found["add 100"] = statistics.median(times)
    for label, product in (("check", "pier house 3"), ("check large", "h-large")):
        draft.write_text(DRAFT.format(product))
        found[f"{label}, first"] = run(home, "check", draft)[0]
        found[label] = statistics.median(run(home, "check", draft)[0] for _ in range(REPEATS))
    found["search"] = run(home, "corpus", "search", "quiet room")[0]
    found["search one product"] = run(home, "corpus", "search", "room", "--product", "h-3")[0]
    for command in ("topics", "tips", "corpus list"):
        asked = [] if " " in command else ["--product", "h-large"]
        found[command] = run(home, *command.split(), *asked)[0]
    return found | serve(home, draft)


def serve(home, draft):
    """Wall milliseconds from launch to the first diagnostics, and for the median keystroke."""
    uri, text, times = draft.as_uri(), draft.read_text(), []
    start = time.perf_counter()
    with Wire(env=os.environ | {"TWOCENTS_HOME": str(home)}) as server:
        server.initialize()
        server.open(uri, text)
        for letter in DRAFT * 3:
            server.published(uri)
            times.append(1000 * (time.perf_counter() - start))
            start = time.perf_counter()
            server.change(uri, text := text + letter)
    return {"launch ms": times[0], "keystroke ms": statistics.median(times)}


def main():
    source, scratch = sys.argv[1:3]
    with tempfile.TemporaryFile("w+", dir=scratch) as cleaned:
        cleaned.writelines(json.dumps([r.title, r.text]) + "\n" for r in read_reviews(source))
        for size in map(int, sys.argv[3:]) if sys.argv[3:] else SIZES:
            with tempfile.TemporaryDirectory(dir=scratch) as home:
                found = measure(cleaned, Path(home), size)
            print(f"{size:,}: " + ", ".join(f"{k} {v:.2f}" for k, v in found.items()), flush=True)


if __name__ == "__main__":
    main()
