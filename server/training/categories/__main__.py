"""`python -m training.categories DATA`: rebuilds `models/categories`."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

import torch

from training import arguments
from training.categories.evidence import Written
from training.categories.examples import Examples
from training.categories.export import write_model, write_name_weights
from training.categories.material import gather, tuning_names, withheld_guides
from training.categories.name_weights import name_weights
from training.categories.network import train
from training.categories.terms import meanings, term_counts
from training.categories.votes import term_votes
from training.guides.data import by_category, with_more
from twocents.guides.catalog import Catalog
from twocents.guides.classifier import FOLDER, Classifier
from twocents.review import Review


def main() -> None:
    """Trains the shipped model, or one for measuring on kinds that have no real reviews."""
    parser = arguments.with_more(arguments.parser(__doc__))
    parser.add_argument(
        "--withhold",
        type=Path,
        metavar="FOLDER",
        help="leave out the real reviews of a quarter of the guides, and write the model here",
    )
    parser.add_argument("--split", choices=("tune", "test"), default="test", help="which quarter")
    args = parser.parse_args()
    torch.set_num_threads(1)
    reviews = with_more(by_category(args.data, Catalog()), args.more)
    withheld = withheld_guides(reviews, args.split) if args.withhold else ()
    build(reviews, withheld, args.withhold or FOLDER, args.work)


def build(
    reviews: Mapping[str, Sequence[Review]], withheld: Collection[str], folder: Path, work: Path
) -> None:
    """Trains a model and writes it."""
    catalog = Catalog()
    materials = gather(reviews, withheld)
    counts = term_counts(materials)
    terms = sorted(counts)
    families = {name: catalog.family(name) or [name] for name in materials}
    encoded = meanings(terms, work)
    votes = term_votes(Written(materials, terms, encoded, families), materials)
    weights = train(Examples(materials, terms), encoded, families)
    write_model(folder, weights, votes, counts, list(materials))
    write_name_weights(folder, name_weights(tuning_names(), Classifier(folder)))


if __name__ == "__main__":
    main()
