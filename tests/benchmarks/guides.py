"""Times matching and assessing.

python tests/benchmarks/guides.py DATA
"""

import sys
import time
from pathlib import Path

from twocents.coverage.matcher import Matcher
from twocents.coverage.mentions import cached_mentions
from twocents.drafts.draft import parse_draft
from twocents.guides.catalog import Catalog
from twocents.settings.model import Settings
from twocents.text.sentences import sentences
from twocents.text.words import lemmas_of, tokens
from twocents.workspace import Workspace

sys.path.append(str(Path(__file__).parents[2] / "server"))
from training.reviews import sample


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
        f"assess 300 words {best_ms(lambda d: workspace.assess(d, settings), parsed):.3f} ms"
    )


def main(data):
    for category in ("hotel", "camera", "car"):
        speed(data, category, Catalog())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
