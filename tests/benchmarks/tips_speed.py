"""Raw file of 3,000 reviews to five tips, beside two encoders that read every sentence.

Run it in the training environment: `python tests/benchmarks/tips_speed.py DATA`.

Everything runs on one thread and is measured in CPU time. Ours is two whole processes, `corpus add`
and `tips`, from an empty library. A peer is charged only for tokenising and encoding, on evenly
spaced batches of the sentences sorted by length, scaled up to all of them. The figure is that of
the worst of four categories.
"""

import argparse
import gzip
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ["TOKENIZERS_PARALLELISM"] = "false"

import onnxruntime
import torch
from huggingface_hub import hf_hub_download
from transformers import AutoModel, AutoTokenizer

from twocents.cache.store import Cache
from twocents.mining.tips.heads import MAX_TOKENS
from twocents.mining.tips.mining import mine_tips
from twocents.sources.reading import read_reviews
from twocents.text.sentences import sentences

sys.path.insert(0, str(Path(__file__).parents[2] / "server"))
from training.tips.unlabelled import is_held_out

REVIEWS = 3000
RUNS = 3
BATCH = 32
BERT = "google-bert/bert-base-uncased"
# The same architecture as our encoder, so the same cost whatever its weights.
MINILM = "Xenova/all-MiniLM-L6-v2"


def write_reviews(data, category, path):
    """Reviews that training never saw, most reviewed product first, as those of one product."""
    by_product = defaultdict(list)
    with gzip.open(data / "reviews" / f"{category}.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            if is_held_out(row["product"]):
                by_product[row["product"]].append(row["text"])
    ordered = sorted(by_product.values(), key=len, reverse=True)
    texts = list(dict.fromkeys(text for found in ordered for text in found))[:REVIEWS]
    rows = ({"product": "it", "category": category, "text": text} for text in texts)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def our_seconds(path):
    with tempfile.TemporaryDirectory() as home:
        before = os.times()
        for arguments in (["corpus", "add", path], ["tips", "--product", "it"]):
            subprocess.run(
                [sys.executable, "-m", "twocents", *arguments],
                env=os.environ | {"TWOCENTS_HOME": home},
                cwd=home,
                check=True,
                capture_output=True,
            )
        after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def bert():
    model = AutoModel.from_pretrained(BERT).eval()
    return lambda batch: model(**{name: torch.from_numpy(ids) for name, ids in batch.items()})


def onnx():
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    path = hf_hub_download(MINILM, "onnx/model_quantized.onnx")
    session = onnxruntime.InferenceSession(path, options)
    return lambda batch: session.run(None, dict(batch))


def peer_seconds(encode, every, count, most_tokens=MAX_TOKENS):
    """Sorts all the sentences into batches, as a peer would, and times evenly spaced batches."""
    tokenizer = AutoTokenizer.from_pretrained(BERT)
    cut = {"truncation": True, "max_length": most_tokens}
    lengths = map(len, tokenizer(every, **cut)["input_ids"])
    ordered = [text for _, text in sorted(zip(lengths, every, strict=True))]
    batches = [ordered[first : first + BATCH] for first in range(0, len(ordered), BATCH)]
    timed = [batches[(2 * at + 1) * len(batches) // (2 * count)] for at in range(count)]
    with torch.inference_mode():
        encode(tokenizer(timed[0], padding=True, return_tensors="np", **cut))
        start = time.process_time()
        for batch in timed:
            encode(tokenizer(batch, padding=True, return_tensors="np", **cut))
    return (time.process_time() - start) * len(batches) / count


def kept_of_five(reviews):
    """How many of the five tips that a full pass gives are, word for word, among our five."""
    ours, full = (mine_tips(reviews, Cache(), prefilter=on)[:5] for on in (True, False))
    return f"{len({tip.text for tip in ours} & {tip.text for tip in full})} of {len(full)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("categories", nargs="*", default=["hotel", "camera", "car", "clothing"])
    parser.add_argument("--no-full-pass", action="store_true", help="skip the slowest measure")
    arguments = parser.parse_args()
    peers = {"BERT-base": (bert(), 8), "ONNX MiniLM": (onnx(), 24)}
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TWOCENTS_HOME"] = scratch
        for category in arguments.categories:
            path = Path(scratch, f"{category}.jsonl")
            write_reviews(arguments.data, category, path)
            reviews = list(read_reviews(path))
            every = [sentence for review in reviews for sentence in sentences(review.text)]
            ours = statistics.median(our_seconds(path) for _ in range(RUNS))
            print(f"{category}: {len(reviews)} reviews, {len(every)} sentences, ours {ours:.2f} s")
            for name, (encode, count) in peers.items():
                seconds = peer_seconds(encode, every, count)
                print(f"  {name}: {seconds:.0f} s, {seconds / ours:.1f} times ours", flush=True)
            if not arguments.no_full_pass:
                print(f"  kept from a full pass: {kept_of_five(reviews)}", flush=True)


if __name__ == "__main__":
    main()
