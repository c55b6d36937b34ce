"""The command line that every training command shares."""

import argparse
from pathlib import Path


def parser(description: str | None) -> argparse.ArgumentParser:
    """Takes the data folder, and the folder where finished stages are kept."""
    made = argparse.ArgumentParser(description=description)
    made.add_argument("data", type=Path, help="the folder with reviews/, tips/ and nltk_data/")
    made.add_argument(
        "--work",
        type=Path,
        default=Path(__file__).parents[2] / "build" / "training",
        help="where slow stages are kept; empty it after changing a recipe or the data",
    )
    return made


def with_more(made: argparse.ArgumentParser) -> argparse.ArgumentParser:
    """Also takes further folders of reviews."""
    about = "further folders, each with reviews/GUIDE.jsonl.gz"
    made.add_argument("--more", type=Path, nargs="+", default=[], metavar="FOLDER", help=about)
    return made
