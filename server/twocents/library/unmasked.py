"""Release 0.1.0 stored phone numbers and signatures. Such a review, added again, loses them."""

import re
from collections.abc import Iterable

from twocents.library.edit import Edit, Run
from twocents.review import Review
from twocents.sources.cleaning import clean, clean_title
from twocents.text.contacts import MARK

# A word that touches a mark was longer before: "Pat Example9000000001".
_AROUND_MARK = re.compile(rf"(?<!\S)\S*?{MARK.pattern}\S*")
_WORDS_ASKED = 6
_MOST_COMPARED = 100


def mask_held(reviews: Iterable[Review], edit: Edit) -> None:
    """Puts each review in the place of one that differs only by having its contacts still."""
    for review in reviews:
        if MARK.search(review.text) or MARK.search(review.title):
            for row, title, text in _alike(review, edit):
                masked = review.title, review.text
                if (title, text) != masked and (clean_title(title), clean(text)) == masked:
                    _move_copies(row, review, edit)


def _alike(review: Review, edit: Edit) -> list[tuple[int, str, str]]:
    """The product's reviews that start as this one does, and have its longest words."""
    plain = _AROUND_MARK.sub("", f"{review.title} {review.text}").split()
    words = sorted({w for w in plain if w.isascii() and w.isalpha()}, key=lambda w: (-len(w), w))
    wanted = " ".join(f'"{word}"' for word in words[:_WORDS_ASKED])
    tables = (
        "review_words(:words) w CROSS JOIN reviews r ON r.id = w.rowid" if words else "reviews r"
    )
    asked = f"""SELECT r.id, r.title, r.text FROM {tables}
        WHERE r.product = (SELECT id FROM products WHERE key = :product)
        AND substr(r.text, 1, length(:start)) = :start LIMIT {_MOST_COMPARED}"""
    values = {"words": wanted, "product": review.product, "start": MARK.split(review.text)[0]}
    return edit.connection.execute(asked, values).fetchall()


def _move_copies(row: int, review: Review, edit: Edit) -> None:
    """Every source that held the one now holds the other, and says of it what it said before."""
    copies = edit.connection.execute(
        """SELECT source, label, run, CASE WHEN is_draft THEN location ELSE '' END,
        name, category, rating, helpful
        FROM copies JOIN sources s ON s.id = source JOIN labels l ON l.id = label
        WHERE review = ?""",
        (row,),
    ).fetchall()
    for source, _, number, draft, *said in copies:
        edit.add(
            Review(review.product, review.text, review.title, *said), Run(source, number, draft)
        )
    edit.drop_copies((row, source, label) for source, label, *_ in copies)
