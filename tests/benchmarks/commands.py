"""Times every command and the Python API, on a library of real camera reviews.

python tests/benchmarks/commands.py DATA

Each of `SIZED`, and the browser's host, runs once at the sizes in `USUAL` and once at ten times
those, in CPU time with that of any workers. Pages and pastes have real words in a made-up layout.
Each of `COMMANDS` runs five times, by the wall clock. The first shows what an empty cache costs.
It needs a Unix.
"""

import gzip
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, contextmanager, suppress
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from statistics import median

import psutil
from pasting import LAYOUTS, NAMES

from twocents.library.exporting import native_line
from twocents.session.sitting import Record
from twocents.sources.reading import read_reviews

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from browser.test_host import Host
from mock_shop import blocks, page, product_page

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
    ["guide", "list"],
    ["guide", "list", "coffee maker"],
)
USUAL = {"reviews": 2_000, "words": 350, "labels": 300, "pasted": 10, "page": 50, "sittings": 100}
SIZED = (
    "corpus add reviews.jsonl",
    "new h-0 --output new.review.md",
    "text draft.review.md",
    "guide new hotel --output -",
    "labels add labels.tsv",
    "labels export",
    "labels train",
    "labels reset",
    "corpus export --into team.jsonl",
    "corpus add - --product pasted",
    "corpus add marked.html",
    "corpus add unmarked.html --product unmarked",
    "corpus export --into team.jsonl --replace",
    "corpus undo",
    "evaluate sessions log",
)
KEYSTROKES = " The staff were kind, but the bed was too hard and our shower leaked. Wifi was slow."


def children_seconds():
    """The seconds that all processes beneath this one have used, running or not."""
    total = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def seconds(call, *args, **options):
    start = time.perf_counter()
    call(*args, **options)
    return time.perf_counter() - start


def cpu_seconds(call, *args, **options):
    others, start = children_seconds(), time.process_time()
    call(*args, **options)
    return time.process_time() - start + children_seconds() - others


def run(*args, given=b""):
    command = [sys.executable, "-m", "twocents", *args]
    done = subprocess.run(command, input=given, capture_output=True)
    assert done.returncode < 2, done.stderr


def show(label, times):
    print(f"{label:66}{times[0] * 1000:8.0f}{median(times[1:]) * 1000:9.1f}", flush=True)


def repeated(data):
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


def write_inputs(data, size):
    """Writes what `SIZED` reads. Returns a paste, a page and a draft that the library lacks."""
    hotels = read_reviews(str(data / "reviews" / "hotel.jsonl.gz"))
    with Path("reviews.jsonl").open("w", encoding="utf-8") as file:
        for number, review in enumerate(islice(hotels, size["reviews"])):
            file.write(native_line(review._replace(product=f"h-{number % 10}", product_name="")))

    def texts(count):
        return [review.text for review in islice(hotels, count)]

    with gzip.open(data / "tips" / "products-train.tsv.gz") as rows:
        Path("labels.tsv").write_bytes(b"".join(islice(rows, size["labels"] + 1)))
    draft = " ".join(" ".join(texts(100)).split()[: size["words"]])
    Path("draft.review.md").write_text(draft, encoding="utf-8")
    Path("marked.html").write_text(product_page("Zq Inn", "1", texts(size["page"])), "utf-8")
    Path("unmarked.html").write_text(page(blocks(texts(size["page"]), "")), "utf-8")
    Path("log").mkdir()
    for number in range(size["sittings"]):
        record = Record("hotel", 50, "aspects", 5 + number, ["bed"], [], 9, 9, 3, 60, 0, 0, True)
        Path(f"log/{number}.json").write_text(json.dumps(asdict(record)))
    paste = "".join(
        LAYOUTS["amazon"].format(name=NAMES[0], title="My stay", text=text)
        for text in texts(size["pasted"])
    )
    return paste, product_page("Xv Lodge", "2", texts(size["page"]), "Hotel"), draft


def hosted(html, draft):
    """The seconds that the native messaging host takes over each of the extension's requests."""
    command, pipes = [sys.executable, "-m", "twocents.browser"], subprocess.PIPE
    start = children_seconds()
    with subprocess.Popen(command, stdin=pipes, stdout=pipes) as process:
        host, read = Host(process), {}

        def write(text):
            host.write(text, product=read["product"]["product"])
            host.next("panel", lambda panel: panel["tips"] is not None and not panel["provisional"])

        def typing():
            for end in range(len(KEYSTROKES)):
                host.write(draft + KEYSTROKES[: end + 1], product=read["product"]["product"])
                time.sleep(0.05)

        host.next("protocol")
        yield "launch", children_seconds() - start
        yield "read", cpu_seconds(lambda: read.update(host.read("https://a.example/", html)))
        yield "write, to topics and tips", cpu_seconds(write, draft)
        yield "write, a mean keystroke", cpu_seconds(typing) / len(KEYSTROKES)
        yield "products", cpu_seconds(host.ask, "products", query="lodge")
        yield "guides", cpu_seconds(host.ask, "guides", query="coffee")
        yield "undo", cpu_seconds(host.ask, "undo", change=read["change"])


def sized(data, scale):
    paste, html, draft = write_inputs(data, {name: scale * each for name, each in USUAL.items()})
    times = {line: cpu_seconds(run, *line.split(), given=paste.encode()) for line in SIZED}
    return times | {f"host: {name}": taken for name, taken in hosted(html, draft)}


@contextmanager
def new_home():
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["TWOCENTS_HOME"] = folder
        yield


def main(data):
    with new_home():
        usual = sized(data, 1)
    with new_home():
        large = sized(data, 10)
    print(f"{'CPU ms':66}{'usual':>8}{'10 times':>9}")
    for label in usual:
        show(label, [usual[label], large[label]])
    with new_home():
        repeated(data)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
