"""How many real reviews come back whole from pages that are laid out as each site's are.

    python tests/benchmarks/pasting.py REVIEWS.jsonl.gz...

The layouts and the names are model-written, so this measures what real review text does to the
splitter. It does not show that a site still has that layout.
"""

import random
import sys
from contextlib import suppress
from itertools import islice

from twocents.errors import TwocentsError
from twocents.sources.columns.headers import squashed
from twocents.sources.formats.documents import document_rows
from twocents.sources.reading import read_reviews
from twocents.sources.records import Reading, from_native
from twocents.sources.report import Report
from twocents.sources.request import Request

NAMES = (
    "Ada Quen",
    "bo the baker",
    "Cyrano D.",
    "di_roe88",
    "EVELINA MARL",
    "Happy Quillfan",
    "Zoë van Ulm",
    "Fenna",
    "G. Orrick",
    "Tea for two!",
)
REPLY = "Your words were passed on to the whole team, who hope to see you again."
LAYOUTS = {
    "amazon": "{name}\n4.0 out of 5 stars {title}\nReviewed in the United States on May 3, 2024\n"
    "Color: BlueVerified Purchase\n{text}\n2 people found this helpful\nHelpful\nReport\n",
    "google": "{name}\nLocal Guide · 8 reviews\n2 months ago\n{text}\nLike\nShare\n"
    "Response from the owner a month ago\n{reply}\n",
    "tripadvisor": "{name}\nLeeds, UK12 contributions\n4.0 of 5 bubbles\n{title}\nMay 2024 • Solo\n"
    "{text}\nWritten May 3, 2024\nEve M\nResponse from the manager\n{reply}\n",
    "yelp": "Photo of {name}\n{name}\nOakvale, CA\n12\n45\nMay 3, 2024\n{text}\nHelpful 0\n",
    "trustpilot": "{name}\nGB•3 reviews\nMay 3, 2024\nRated 4 out of 5 stars\n{title}\n{text}\n"
    "Date of experience: May 1, 2024\nUseful\nReply from Quill\nMay 4, 2024\n{reply}\n",
    "names and dates only": "{name}\n3 May 2024\n{text}\n\n",
    "unknown wording": "{name}\n4 stars\n3 May 2024\n{text}\nHelpful\n{name}\n5 stars\n"
    "4 May 2024\nIt is fine.\nA word from Quill:\n{reply}\n",
}
ON_A_PAGE = 10


def main():
    chosen = random.Random(0)
    reviews = [r for path in sys.argv[1:] for r in islice(read_reviews(path), 0, 3000, 10)]
    for site, layout in LAYOUTS.items():
        whole = leaks = 0
        for start in range(0, len(reviews), ON_A_PAGE):
            some = reviews[start : start + ON_A_PAGE]
            page = "".join(
                layout.format(name=name, title=r.title or "My stay", text=r.text, reply=REPLY)
                for r, name in zip(some, chosen.sample(NAMES, ON_A_PAGE), strict=False)
            )
            reading = Reading("page", "page", Request(product="P"), Report())
            found = []
            with suppress(TwocentsError):
                found = list(from_native(document_rows(page, "page", reading), reading))
            texts = {squashed(text) for r in found for text in (r.text, r.title + r.text)}
            whole += sum(squashed(review.text) in texts for review in some)
            leaks += sum(any(x in r.title + r.text for x in (*NAMES, REPLY)) for r in found)
        print(
            f"{site:22} {whole / len(reviews):.1%} of {len(reviews)} whole, "
            f"{leaks} with a name or a reply"
        )


if __name__ == "__main__":
    main()
