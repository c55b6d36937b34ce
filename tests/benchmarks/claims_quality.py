"""The claims that 20 reviews give, for the products of `tips_quality.py`, against model labels.

`python tests/benchmarks/claims_quality.py DATA MORE` counts the products that get three claims, and
scores the strongest three by `claims_quality.tsv`. A label is 1 if the claim reads well and at
least three quarters of the sentences that were counted, on each side, say what they count for.
"""

from collections import defaultdict
from pathlib import Path

from tips_quality import command_line, guide_of, report, samples

from twocents.guides.catalog import Catalog
from twocents.mining.claims.counting import count_claims
from twocents.mining.topics.mining import mine_topics


def main():
    arguments, marks = command_line(__doc__, Path(__file__).with_suffix(".tsv"))
    shown, catalog = defaultdict(list), Catalog()
    for kind, reviews in samples(arguments.folders, 20, arguments.tuning):
        guide = guide_of(kind)
        topics = mine_topics(reviews, "", guide.name, catalog)
        found = count_claims([review.text for review in reviews], topics, guide.name)
        shown[kind].append(
            [
                " | ".join([each.claim.says, *each.agreeing, "AGAINST", *each.disagreeing])
                for each in found[:3]
            ]
        )
    report(shown, marks, arguments.sheet)


if __name__ == "__main__":
    main()
