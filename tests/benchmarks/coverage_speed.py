"""Coverage of 1,000 new drafts, beside the same encoder in ONNX Runtime over every sentence.

Run it in the training environment: `python tests/benchmarks/coverage_speed.py REVIEWS_FOLDER`.

The drafts are those of `check_speed.py`. Both sides run on one thread, are measured in CPU time,
and start with their model loaded and the sentences split. Ours is charged for the patterns, both
models and the scoring. The peer is charged only for tokenising and encoding, in batches sorted by
length.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

# It comes first, since it keeps every library to one thread.
from tips_speed import BATCH, onnx, peer_seconds  # isort: skip

from check_speed import DRAFTS, prepare

from twocents.coverage.mentions import Finder, settle_together, stretches
from twocents.drafts.draft import parse_draft
from twocents.settings.model import Settings
from twocents.workspace import Workspace

MOST_TOKENS = 128


def drafts_of(folder):
    """Each draft's finder, and its sentences."""
    workspace, settings, drafts = Workspace(Settings()), Settings(), []
    for file in sorted((folder / "drafts").iterdir()):
        draft = parse_draft(file.read_text(encoding="utf-8"), file, settings)
        finder = workspace.profiles.get(workspace.resolve(draft, settings)[0]).finder
        drafts.append((finder, [text for _, text in stretches(draft.prose, draft.sentences)]))
    workspace.close()
    return drafts


def our_seconds(drafts, *, every_span):
    unused = {finder: Finder(finder.topics, finder.guide) for finder, _ in drafts}
    start = time.process_time()
    settle_together([(unused[finder], texts) for finder, texts in drafts], every_span=every_span)
    return time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("reviews", type=Path)
    parser.add_argument("--drafts", type=int, default=DRAFTS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["TWOCENTS_HOME"] = str(folder / "home")
        prepare(options.reviews, folder, options.drafts)
        adding = [sys.executable, "-m", "twocents", "corpus", "add", folder / "past.jsonl"]
        subprocess.run(adding, check=True, capture_output=True)
        drafts = drafts_of(folder)
    drafts[0][0].settle(["The staff were kind."])
    every = [text for _, texts in drafts for text in texts]
    peer = peer_seconds(onnx(), every, -(-len(every) // BATCH), MOST_TOKENS)
    print(f"{len(drafts):,} drafts, {len(every):,} sentences: ONNX MiniLM {peer:.1f} s")
    for name, every_span, target in (("ticks", False, " (target 5×)"), ("every span", True, "")):
        ours = our_seconds(drafts, every_span=every_span)
        print(f"twocents, {name}: {ours:.1f} s, {peer / ours:.2f}× as fast{target}")


if __name__ == "__main__":
    main()
