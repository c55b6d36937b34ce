"""`python -m training.guides DATA`: rebuilds `models/guides` and the shares in the guides."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from training import arguments
from training.guides.data import by_category, by_kind, novels, with_more
from training.guides.shares import clear_shares, spread, write_shares
from training.guides.synonyms import everyday, synonym_lines
from training.guides.usage import spaces_of
from twocents.guides.catalog import Catalog, forget
from twocents.guides.synonyms import EVERYDAY, SYNONYMS
from twocents.mining.topics.past import prepare
from twocents.review import Review
from twocents.text.sentences import sentences
from twocents.text.words import lemmas

# The airline set in DATA reviews only seats.
_PARTIAL = "airline"
# The reviews to be had of these are of many products, yet not of the whole category: critics'
# tasting notes, stations, mostly banks' apps, and recent PC games.
_UNTYPICAL = ("coffee", "spirits", "wine", "train", "app", "video-game")


def main() -> None:
    """Writes the synonyms, and then counts the shares."""
    parser = arguments.with_more(arguments.parser(__doc__))
    parser.add_argument("--shares", action="store_true", help="only count the shares again")
    args = parser.parse_args()
    reviews = by_category(args.data, Catalog())
    clear_shares()
    forget()
    if not args.shares:
        _learn(reviews)
    catalog = Catalog()
    kinds = by_kind(reviews, catalog)
    del reviews[_PARTIAL]
    reviews["book"] = novels(reviews["book"], catalog)
    for name, found in with_more(reviews | kinds, args.more).items():
        if name not in _UNTYPICAL and (counted := spread(found)):
            write_shares(catalog.guide(name), prepare(counted))


def _learn(reviews: Mapping[str, Sequence[Review]]) -> None:
    texts = (review.text for found in reviews.values() for review in found)
    words = [lemmas(sentence) for text in texts for sentence in sentences(text)]
    spaces = spaces_of(words)
    _write(SYNONYMS, "A lemma: its other forms: its synonyms.", synonym_lines(spaces, words))
    _write(EVERYDAY, "Lemmas that reviews of every kind use.", everyday(spaces))


def _write(path: Path, heading: str, lines: Iterable[str]) -> None:
    path.write_text("\n".join([f"# {heading}", *lines, ""]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
