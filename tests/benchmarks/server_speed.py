"""Times the language server beside an empty pygls server, harper.js and ltex-ls-plus.

    make -C clients peers
    python tests/benchmarks/server_speed.py REVIEWS_FOLDER [--only launch|peers|load|mining]

The library holds eight hotels. The drafts are made of other real reviews of the first, and are
typed a character at a time, each waiting for its diagnostics. The two Python servers take turns,
so that other work on the machine falls on both. Times are wall times, as a writer feels them.

The library is warm, and the draft has 350 words unless a row says otherwise. harper.js runs as
WebAssembly in Node. Memory is the sum of the processes' resident sets, which counts a shared
library once for each.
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
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

import psutil

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from lsp.wire import SERVE, Wire  # noqa: E402

TOOLS = HERE.parent.parent / ".venv-editors"
EMPTY = (sys.executable, str(HERE / "peers" / "empty_server.py"))
PAST, PRODUCTS, KEYSTROKES, LAUNCHES = 400, 8, 1_000, 9
MARKDOWN = {"completion": {"completionItem": {"documentationFormat": ["markdown"]}}}


class Drafts:
    """A library, and text that it does not hold."""

    def __init__(self, reviews, folder):
        by_product = defaultdict(list)
        with gzip.open(reviews / "hotel.jsonl.gz", "rt", encoding="utf-8") as lines:
            for row in map(json.loads, lines):
                by_product[row["product"]].append(row)
        largest = sorted(by_product.values(), key=len, reverse=True)[:PRODUCTS]
        self.folder, self.products = folder, [rows[0]["product"] for rows in largest]
        self.words = " ".join(row["text"] for row in largest[0][PAST:]).split()
        self.rest = folder / "rest.jsonl"
        self.rest.write_text("\n".join(json.dumps(r) for rs in by_product.values() for r in rs))
        past = "\n".join(json.dumps(row) for rows in largest for row in rows[:PAST])
        (folder / "past.jsonl").write_text(past)
        subprocess.run(adding(folder / "past.jsonl"), check=True, capture_output=True)

    def uri(self, number=0):
        return (self.folder / f"{number}.review.md").as_uri()

    def text(self, words, product=0):
        paragraphs = (" ".join(self.words[at : at + 70]) for at in range(0, words, 70))
        return f"---\nproduct: {self.products[product]}\n---\n" + "\n\n".join(paragraphs)

    def typing(self, words, count):
        """Every 200 characters the draft goes back to its length, and new words are typed."""
        text, more = self.text(words), " " + " ".join(self.words[words:])
        return (text + more[at - at % 200 : at + 1] for at in range(count))


def adding(file):
    return [sys.executable, "-m", "twocents", "corpus", "add", str(file)]


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def keystroke(server, uri, text):
    return milliseconds(lambda: (server.change(uri, text), server.published(uri)))


def begin(server, uri, text):
    server.initialize(capabilities={"textDocument": MARKDOWN})
    server.open(uri, text)
    return server.published(uri)


def settle(server, uri):
    """Waits until the tips are mined and the workers have gone."""
    server.assessed(uri, lambda assessment: assessment["tips"] is not None)
    while psutil.Process(server.process.pid).children():
        time.sleep(0.1)


def megabytes(server, measure="rss"):
    """The sum over the server and its workers. Only Linux has "pss"."""
    process, total = psutil.Process(server.process.pid), 0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            info = each.memory_info() if measure == "rss" else each.memory_full_info()
            total += getattr(info, measure, 0)
    return total / 1e6


def cpu(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def row(name, times, note=""):
    figures = median(times), quantiles(times, n=20)[-1]
    print(f"{name:44} median {figures[0]:7.2f} ms  p95 {figures[1]:7.2f} ms  {note}", flush=True)
    return figures


def launch(command, drafts):
    start = time.perf_counter()
    with Wire(command) as server:
        begin(server, drafts.uri(), drafts.text(350))
        taken = time.perf_counter() - start, cpu(server)
        if command == SERVE:
            server.until(lambda: server.assessments)
            assert not server.assessments[drafts.uri()]["provisional"]
    return taken


def launches(drafts):
    runs = [[launch(command, drafts) for command in (SERVE, EMPTY)] for _ in range(LAUNCHES)]
    for index, clock in enumerate(("wall", "CPU")):
        ours, empty = (median(run[which][index] for run in runs) for which in (0, 1))
        print(f"launch, {clock}: {ours:.2f} s, empty {empty:.2f} s: {ours / empty:.2f}× (≤1.3)")


def beside_peers(drafts):
    uri, first = drafts.uri(), drafts.text(350)
    with Wire() as ours, Wire(EMPTY) as empty:
        servers = {"twocents": ours, "empty pygls server": empty}
        for server in servers.values():
            begin(server, uri, first)
        before = [cpu(server) for server in servers.values()]
        texts = drafts.typing(350, KEYSTROKES)
        times = [[keystroke(server, uri, text) for server in servers.values()] for text in texts]
        figures = {}
        for which, (name, server) in enumerate(servers.items()):
            each = 1000 * (cpu(server) - before[which]) / KEYSTROKES
            note = f"CPU {each:.2f} ms  {megabytes(server):.0f} MB"
            figures[name] = row(f"keystroke, {name}", [pair[which] for pair in times], note)
    (middle, tail), (floor, _) = figures.values()
    print(f"  {middle / floor:.1f}× and {tail / floor:.1f}× the empty median (≤3, ≤4)")
    for peer in (harper, ltex):
        times, memory = peer(drafts, uri, [first, *drafts.typing(350, 200)])
        theirs = row(f"keystroke, {peer.__name__}", times, f"{memory:.0f} MB")
        print(f"  twocents is {theirs[0] / middle:.1f}× and {theirs[1] / tail:.1f}× as fast (≥4)")


def harper(drafts, uri, texts):
    command = ["node", HERE / "peers" / "harper.mjs"]
    output = subprocess.check_output(
        command, input=json.dumps(texts).encode(), cwd=TOOLS / "harper"
    )
    return json.loads(output).values()


def ltex(drafts, uri, texts):
    """Its diagnostics carry no version, so each keystroke waits for the next that come."""
    command = [TOOLS / "ltex" / "libexec" / "ltex-ls" / "bin" / "ltex-ls-plus"]
    with Wire(command, env=os.environ | {"JAVA_HOME": str(TOOLS / "ltex/lib/jvm")}) as server:
        server.initialize()

        def check(send, text):
            server.diagnostics.clear()
            send(uri, text)
            server.until(lambda: server.diagnostics)

        check(server.open, texts[0])
        result = [milliseconds(check, server.change, text) for text in texts[1:]], megabytes(server)
        server.process.kill()
    return result


def requests(server, uri, text, label):
    lines = text.split("\n")
    end = {"line": len(lines) - 1, "character": len(lines[-1])}
    word = next(
        {"line": number, "character": line.index(" staff ") + 2}
        for number, line in enumerate(lines)
        if " staff " in line
    )
    start = {"line": 3, "character": 0}
    for method, params in {
        "completion": {"position": end},
        "hover": {"position": word},
        "documentHighlight": {"position": word},
        "codeAction": {"range": {"start": start, "end": start}, "context": {"diagnostics": []}},
    }.items():
        asked = (f"textDocument/{method}", {"textDocument": {"uri": uri}, **params})
        times = [milliseconds(server.request, *asked) for _ in range(50)]
        assert server.request(*asked), method
        row(f"{method}, {label}", times, f"first {times[0]:.1f} ms")


def mining(drafts, server):
    """Types in the first draft while the topics and tips of a second product are mined."""
    server.open(drafts.uri(1), drafts.text(350, product=1))
    times, held, shared = [], 0, 0
    for text in drafts.typing(350, 10**6):
        times.append(keystroke(server, drafts.uri(), text))
        held, shared = max(held, megabytes(server)), max(shared, megabytes(server, "pss"))
        if (server.assessments.get(drafts.uri(1)) or {}).get("tips"):
            break
        time.sleep(0.02)
    row("keystroke while tips are mined", times, f"{len(times)} keys")
    print(f"  with workers: {held:.0f} MB (≤200); {shared:.0f} MB with shared pages counted once")


def only_mining(drafts):
    with Wire() as server:
        begin(server, drafts.uri(), drafts.text(350))
        mining(drafts, server)


def under_load(drafts):
    uri = drafts.uri()
    with Wire() as server:
        begin(server, uri, drafts.text(350))
        for words, count in ((350, 200), (2_000, 200), (20_000, 50)):
            row(
                f"keystroke, {words:,} words",
                [keystroke(server, uri, t) for t in drafts.typing(words, count)],
            )
            keystroke(server, uri, text := drafts.text(words) + ". ")
            requests(server, uri, text, f"{words:,} words")

        held = []
        for number, text in enumerate(drafts.typing(350, 12_000), 1):
            keystroke(server, uri, text)
            held += [f"{megabytes(server):.1f}"] * (number % 2_000 == 0)
        print(f"memory every 2,000 edits: {', '.join(held)} MB")

        mining(drafts, server)

        for number in range(2, 50):
            server.open(drafts.uri(number), drafts.text(350, number % PRODUCTS))
        for number in range(50):
            settle(server, drafts.uri(number))
        times = [keystroke(server, uri, text) for text in drafts.typing(350, 2 * KEYSTROKES)]
        row("keystroke, 50 open drafts", times, f"{megabytes(server):.0f} MB")

        times = []
        with subprocess.Popen(adding(drafts.rest), stdout=subprocess.DEVNULL) as importing:
            for text in drafts.typing(350, 10**6):
                times.append(keystroke(server, uri, text))
                time.sleep(0.02)
                if importing.poll() is not None:
                    break
        row("the same, while every hotel is imported", times, f"{len(times)} keys")
        assert server.log() == ""


PARTS = {"launch": launches, "peers": beside_peers, "load": under_load, "mining": only_mining}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reviews", type=Path)
    parser.add_argument("--only", choices=PARTS)
    options = parser.parse_args()
    # `load` has the mining in it, on a server that has been at work for longer.
    parts = [options.only] if options.only else ["launch", "peers", "load"]
    if "peers" in parts and not all((TOOLS / peer).exists() for peer in ("harper", "ltex")):
        sys.exit("Install the peers first: make -C clients peers")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TWOCENTS_HOME"] = str(Path(scratch, "home"))
        drafts = Drafts(options.reviews, Path(scratch))
        with Wire() as server:
            begin(server, drafts.uri(), drafts.text(350))
            settle(server, drafts.uri())
        for part in parts:
            PARTS[part](drafts)


if __name__ == "__main__":
    main()
