"""Times matching and category inference, and scores inference on unseen reviews.

python tests/benchmarks/guides.py DATA
"""

import sys
import time
from collections import Counter
from pathlib import Path

from twocents.coverage.matcher import Matcher
from twocents.coverage.mentions import cached_mentions
from twocents.drafts.draft import parse_draft
from twocents.evaluation.coverage_data import read_labelled
from twocents.guides.catalog import Catalog
from twocents.guides.category import infer_category
from twocents.settings.model import Settings
from twocents.text.sentences import sentences
from twocents.text.words import lemmas_of, tokens
from twocents.workspace import Workspace

sys.path.append(str(Path(__file__).parents[2] / "server"))
from training.reviews import categories, sample

# Training learns category weights from the first 1,500 reviews of the same seeded sample.
LEARNED_FROM, UNSEEN = 1_500, 300


def best_ms(work, items):
    """CPU milliseconds for one item, in the best of five passes."""
    times = []
    for _ in range(5):
        cached_mentions.cache_clear()
        start = time.process_time()
        for item in items:
            work(item)
        times.append(time.process_time() - start)
    return 1000 * min(times) / len(items)


def speed(data, category, catalog):
    texts = [review.text for review in sample(data, category, 1_000)]
    split = [(written := tokens(s), lemmas_of(written)) for text in texts for s in sentences(text)]
    words = " ".join(texts).split()
    topics = catalog.guide(category).topics
    matcher = Matcher(topics)
    per_review = best_ms(lambda pair: matcher.find(*pair), split) * len(split) / len(words) * 180
    settings = Settings(category=category)
    workspace = Workspace(settings)
    drafts = [" ".join(words[at : at + 300]) for at in range(0, 30_000, 300)]
    parsed = [parse_draft(draft, None, settings) for draft in drafts]
    print(
        f"{category:11} build {best_ms(Matcher, [topics]):.2f}  match 180 words {per_review:.3f}  "
        f"assess 300 words {best_ms(lambda d: workspace.assess(d, settings), parsed):.3f}  "
        f"infer {best_ms(lambda text: infer_category('', text, catalog), drafts):.3f} ms"
    )


def inference(name, texts, catalog):
    """A guess is right if it is the category, one of its parents or a kind of it."""
    counts = Counter()
    for text in texts:
        guess = infer_category("", text + "\n", catalog)
        family = (guess, *catalog.parents(guess)) if guess else ()
        fits = name in family or guess in catalog.parents(name)
        counts["right" if fits else "wrong" if guess else "undecided"] += 1
    return counts


def main(data):
    catalog = Catalog()
    for category in ("hotel", "camera", "car"):
        speed(data, category, catalog)
    sets = {
        name: [r.text for r in sample(data, name, LEARNED_FROM + UNSEEN)[LEARNED_FROM:]]
        for name in categories(data)
    }
    kinds = {
        catalog.lookup(path.stem.removesuffix("-dev")): [
            review.text for review in read_labelled(path) if review.half == "held-out"
        ]
        for path in sorted((data / "aspects" / "oposum").glob("*.asp"))
    }
    for title, group in (("learned categories", sets), ("OpoSum kinds", kinds)):
        total = Counter()
        for name, texts in group.items():
            total += (counts := inference(name, texts, catalog))
            if texts:
                print(f"  {name:20}", dict(counts.most_common()))
        print(title, {k: round(n / total.total(), 3) for k, n in total.most_common()})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
