"""A simulation of the topics paper's live study: real reviews are replayed as typing.

python tests/benchmarks/sessions.py DATA [--strategy ra-ans-n] [--plot FILE]

Each review is typed key by key into a real session, with the writing log on and a library that
holds its product's other reviews. Its author never saw a suggestion, so the figures are what
suggestions reach with no influence at all. The times are scripted, and say nothing about people:
30 words a minute, and phrases on show for the middle third of every fourth review.
"""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from twocents.evaluation.topics_sets import product_sets
from twocents.library.exporting import native_line
from twocents.session.document import Choices, Document
from twocents.session.session import Session
from twocents.session.writing_log import WritingLog
from twocents.sources.reading import read_reviews
from twocents.text.language import is_english

CATEGORIES = ("clothing", "headphones", "musical-instrument", "restaurant")
PRODUCTS, TYPED, HELD = 2, 8, 200
LONGEST = 300
SECONDS_A_WORD = 2


def twocents(*arguments):
    subprocess.run([sys.executable, "-m", "twocents", *map(str, arguments)], check=True)


def split(data, library):
    """Writes the reviews that the library is to hold, and yields those that are to be typed."""
    for category in CATEGORIES:
        reviews = read_reviews(str(data / f"reviews/{category}.jsonl.gz"))
        for found in product_sets(reviews, 50)[:PRODUCTS]:
            own = [review._replace(product=found.product) for review in found.reviews]
            fit = (r for r in own if 5 <= len(r.text.split()) <= LONGEST and is_english(r.text))
            typed = list(islice(fit, TYPED))
            library.writelines(map(native_line, [r for r in own if r not in typed][:HELD]))
            yield from typed


class Typist:
    """A session's client, whose writer sees the answer to each word before starting the next."""

    def __init__(self, home, strategy):
        self.now, self.working = 0, 0
        self.folder = lambda: home
        self.show_findings = self.show_panel = self.refreshed = lambda *_: None
        self.show_warning = sys.exit
        self.session = Session(self)
        self.session.log = WritingLog(sys.exit, lambda: self.now)
        self.session.configure({"strategy": strategy})

    @contextmanager
    def show_progress(self, job):
        # Tips are no part of the study, so nobody waits for them.
        self.working += not job.encoder
        yield lambda *_: None
        self.working -= not job.encoder

    async def answered(self, document):
        await asyncio.sleep(0.001)
        while self.working or document.snapshot.provisional:
            await asyncio.sleep(0.005)

    async def write(self, review, tries_phrases):
        document = Document("form", None, 0, "", plain=True, choices=Choices(review.product))
        self.session.open(document)
        words = review.text.split()
        for at, word in enumerate(words):
            phrases = tries_phrases and len(words) <= 3 * at < 2 * len(words)
            if phrases != bool(document.phrases):
                document.phrases = phrases
                self.session.refresh([document])
            await self.answered(document)
            self.now += SECONDS_A_WORD
            for character in f" {word}":
                document.text += character
                self.session.changed(document)
        # The end of a line settles the last sentence.
        document.text += "\n"
        self.session.changed(document)
        self.session.close(document.uri)


async def replay(reviews, home, strategy):
    typist = Typist(home, strategy)
    for number, review in enumerate(reviews):
        await typist.write(review, tries_phrases=number % 4 == 0)
    await typist.session.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--strategy", default="aspects")
    parser.add_argument("--plot")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        os.environ["TWOCENTS_HOME"] = scratch
        (home / "twocents.toml").write_text("writing-log = true")
        with (home / "held.jsonl").open("w", encoding="utf-8") as library:
            reviews = list(split(given.data, library))
        twocents("corpus", "add", home / "held.jsonl")
        asyncio.run(replay(reviews, home, given.strategy))
        twocents("evaluate", "sessions", *(["--plot", given.plot] if given.plot else []))


if __name__ == "__main__":
    main()
