"""`python -m training.guides DATA`: rebuilds `models/guides` and the shares in the guides."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from training import arguments
from training.guides.category import category_weights
from training.guides.cues import learned_cues
from training.guides.data import by_category, by_kind
from training.guides.kin import everyday, kin_lines
from training.guides.shares import clear_shares, write_shares
from training.guides.usage import Spaces, spaces_of
from twocents.guides.catalog import LEARNED, Catalog, forget
from twocents.guides.category import WEIGHTS
from twocents.guides.kin import EVERYDAY, KIN
from twocents.mining.topics.past import prepare
from twocents.paths import read_lines
from twocents.review import Review
from twocents.text.sentences import sentences
from twocents.text.words import keys

# Cues and shares come from this many reviews of each category.
_COUNTED = 5_000


def main() -> None:
    """Writes the category weights, the words' kin and the cues, and then counts the shares."""
    parser = arguments.parser(__doc__)
    parser.add_argument("--shares", action="store_true", help="only count the shares again")
    args = parser.parse_args()
    reviews = by_category(args.data, Catalog())
    clear_shares()
    forget()
    if not args.shares:
        _learn(reviews)
    catalog = Catalog()
    for name, found in (reviews | by_kind(reviews, catalog)).items():
        write_shares(catalog.guide(name), prepare(found[:_COUNTED]))


def _learn(reviews: Mapping[str, Sequence[Review]]) -> None:
    weights = category_weights(reviews, Catalog())
    _write(WEIGHTS, "A guide, a weight in tenths of log odds, and its keys.", weights)
    texts = (review.text for found in reviews.values() for review in found)
    words = [keys(sentence) for text in texts for sentence in sentences(text)]
    spaces = spaces_of(words)
    _write(KIN, "A key: its other forms: its synonyms.", kin_lines(spaces, words))
    _write(EVERYDAY, "Keys that reviews of every kind use.", everyday(spaces))
    # Cues are learned from the guides as written, and not from the last run's cues.
    _write(LEARNED, "", ())
    forget()
    _write(LEARNED, "A guide: a topic: the cues learned for it.", _cues(reviews, spaces))
    forget()


def _cues(reviews: Mapping[str, Sequence[Review]], spaces: Spaces) -> Iterator[str]:
    rows = (line.rpartition(":") for line in read_lines(Path(__file__).with_name("rejected.txt")))
    rejected = {topic: words.split() for topic, _, words in rows}
    catalog = Catalog()
    for name, found in reviews.items():
        split = [sentence for past in prepare(found[:_COUNTED]) for sentence in past.sentences]
        for topic, cues in learned_cues(catalog.guide(name), split, spaces):
            if kept := [cue for cue in cues if cue not in rejected.get(f"{name}:{topic}", ())]:
                yield f"{name}:{topic}: {' '.join(kept)}"


def _write(path: Path, heading: str, lines: Iterable[str]) -> None:
    path.write_text("\n".join([f"# {heading}", *lines, ""]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
