"""Times every command and the Python API, on a library of real camera reviews.

python tests/benchmarks/commands.py DATA

Each command runs five times. The first run shows what an empty cache costs.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from twocents.sources.reading import read_reviews

PRODUCT = "Canon PowerShot A2500"
RUNS = 5
COMMANDS = (
    ["--help"],
    ["rule", "missing-topic"],
    ["topics", "--category", "earbuds"],
    ["topics", "--product", PRODUCT],
    ["topics", "--product", PRODUCT, "--strategy", "ra-ans-n"],
    ["tips", "--product", PRODUCT],
    ["classify", "sentences.txt"],
    ["check", "350.review.md"],
    ["check", "20000.review.md"],
    ["check", "20000.review.md", "--format", "html"],
    ["corpus", "list"],
    ["corpus", "search", "battery door"],
    ["corpus", "export"],
)


def seconds(call, *args, **options):
    start = time.perf_counter()
    call(*args, **options)
    return time.perf_counter() - start


def run(*args):
    done = subprocess.run([sys.executable, "-m", "twocents", *args], capture_output=True)
    assert done.returncode < 2, done.stderr


def show(label, times):
    print(f"{label:66}{times[0] * 1000:8.0f}{median(times[1:]) * 1000:9.1f}", flush=True)


def main(data):
    import twocents

    source = str(data / "reviews" / "camera.jsonl.gz")
    other = read_reviews(str(data / "reviews" / "electronics.jsonl.gz"))
    words = " ".join(review.text for review in other).split()
    for count in (350, 20_000):
        paragraphs = (" ".join(words[i : min(count, i + 100)]) for i in range(0, count, 100))
        text = f"---\nproduct: {json.dumps(PRODUCT)}\n---\n" + "\n\n".join(paragraphs)
        Path(f"{count}.review.md").write_text(text, encoding="utf-8")
    lines = (" ".join(words[i : i + 18]) for i in range(0, 1800, 18))
    Path("sentences.txt").write_text("\n".join(lines), encoding="utf-8")

    print(f"{'ms':66}{'first':>8}{'later':>9}")
    show("corpus add", [seconds(run, "corpus", "add", source) for _ in range(2)])
    for args in COMMANDS:
        show(" ".join(args), [seconds(run, *args) for _ in range(RUNS)])
    drafts = [" ".join(words[i * 350 : (i + 1) * 350]) for i in range(50)]
    show("twocents.check", [seconds(twocents.check, text, product=PRODUCT) for text in drafts])
    for name in ("topics", "tips"):
        call = getattr(twocents, name)
        show(f"twocents.{name}", [seconds(call, product=PRODUCT) for _ in range(RUNS)])


if __name__ == "__main__":
    real = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TWOCENTS_HOME"] = folder
        os.chdir(folder)
        main(real)
